// The dialog that turns the pack in hand into a file.

import { Form } from "../parts/form.js";
import { ask } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { button, choice, download, input, openDialog, select } from "../parts/widgets.js";
import { say, word } from "../parts/words.js";
import { pack, textOf } from "./store.js";

export function askToDownload() {
  const form = new Form("pack-book", {
    title: input("title", { placeholder: say("game.title"), maxlength: 200 }),
    author: input("author", { maxlength: 200 }),
    paper: choice("paper", ["a4", "letter"]),
    per_page: select("per_page", [1, 2, 4, 6].map((n) => [n, String(n)]), 4),
  });
  const status = new Status("download");
  /** @type {(format: string) => HTMLElement} */
  const offer = (format) =>
    html(
      "div",
      { class: "format" },
      button(format, word(`download.${format}.name`), () => save(format, form.values(), status), { class: "main" }),
      html("p", { class: "aside" }, word(`download.${format}.text`)),
    );
  const dialog = openDialog(word("download.heading"), form.fields("title", "author", "paper per_page"), ...["pdf", "html", "zip"].map(offer), status.element);
  dialog.addEventListener("close", () => status.cancel());
  status.tell(word("download.help", { n: pack.kept().length }));
}

/**
 * @param {string} format
 * @param {Record<string, string>} chosen
 * @param {Status} status
 */
function save(format, { title, author, paper, per_page }, status) {
  const book = { title: title.trim(), author: author.trim(), paper, per_page: Number(per_page), lang: document.documentElement.lang };
  const name = `${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60).replace(/^-|-$/g, "") || "puzzles"}.${format}`;
  const total = pack.kept().length;
  status.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  status.run(
    async ({ signal, report }) => {
      /** @type {{data: string, warnings?: string[]}} */
      const { data, warnings } = await ask("/api/export", { text: textOf(pack.kept()), format, ...book }, { signal, report: ({ done }) => report({ done, total }) });
      download(name, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
      status.tell(word(warnings?.length ? "download.saved-but" : "download.saved", { name }), warnings?.length ? "note" : "good");
    },
    { doing: ({ done }) => word("download.working", { done, total }) },
  );
}
