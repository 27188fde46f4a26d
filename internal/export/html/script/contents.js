// The list of puzzles, by chapter.

/** @param {Book} book */
function buildContents({ introduction, chapters, puzzles, skipped }) {
  /** @type {(i: number) => HTMLElement} */
  const item = (i) => html("li", {}, html("a", { href: "#" + puzzles[i].id }, String(skipped + i + 1)));
  byId("list").replaceChildren(
    ...paragraphs(introduction),
    ...chapters.flatMap((chapter) => [
      ...(chapter.heading ? [html("h3", {}, chapter.heading)] : []),
      ...paragraphs(chapter.byline ? [chapter.byline] : []),
      ...paragraphs(chapter.introduction),
      html("ol", {}, ...range(chapter.start, chapter.start + chapter.count - 1).map(item)),
    ]),
  );
}

/**
 * Brings the list up to date.
 * @param {Puzzle[]} puzzles
 * @param {number} current
 * @param {Progress} progress
 * @param {Say} say
 */
function showContents(puzzles, current, progress, say) {
  const standings = puzzles.map((puzzle) => progress.of(puzzle));
  byId("list").querySelectorAll("a").forEach((link, i) => {
    const said = standings[i] ? [say("page.standing." + standings[i])] : [];
    link.title = link.ariaLabel = [puzzles[i].heading, puzzles[i].task, puzzles[i].caption, ...said].join(" · ");
    link.dataset.standing = standings[i];
    link.ariaCurrent = i === current ? "page" : null;
  });
  byId("progress").textContent = progress.summary(puzzles, say);
  byId("legend").hidden = byId("forget").hidden = !standings.some(Boolean);
  byId("no-storage").hidden = !progress.refused;
}

/** Scrolls the list, and nothing else, to the puzzle that is open. */
function showCurrentInContents() {
  const list = byId("list");
  const link = list.querySelector("[aria-current]");
  if (!link) return;
  const [inner, outer] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - outer.height / 2;
}
