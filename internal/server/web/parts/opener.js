// A dialog that takes pasted text or a file. Only the file's content is sent, never its name.

import { go, startOf } from "./address.js";
import { base64, detailOf, lines } from "./server.js";
import { Status } from "./status.js";
import { moverOf, thumbnail, variantOf } from "./table.js";
import { button, field, input, openDialog, readingChoice, row } from "./widgets.js";
import { word } from "./words.js";

/**
 * Asks for a position or a game. Where the text holds several, the person picks one.
 * @param {"position" | "game"} kind
 * @param {object} assumed what to try if the text alone is not enough, such as the rule
 * @param {(opened: Opened) => void} open
 * @param {Blob} [given] what was pasted or dropped on the page
 */
export function askToOpen(kind, assumed, open, given) {
  const text = build(document.createElement("textarea"), { name: "text", rows: 6, spellcheck: "false", autocapitalize: "off", autofocus: "" });
  text.placeholder = word(`open.${kind}.example`);
  const file = input("file", { type: "file", hidden: "" });
  const reading = readingChoice();
  const status = new Status("open");
  const choices = html("div", { class: "cards choices" });

  /** @param {Blob} content */
  const read = (content) => {
    choices.replaceChildren();
    reading.onchange = () => read(content);
    status.run(async (task) => {
      /** @type {Opened[]} */
      const found = [];
      const request = { kind, content: await base64(content), ...(reading.selectedIndex ? { lone_tile: reading.value } : assumed) };
      for await (const line of lines("open", request, { signal: task.signal })) found.push(line);
      const [good, bad] = [found.filter((one) => !one.fault), found.filter((one) => one.fault)];
      if (found.length === 1) return open(found[0]);
      choices.replaceChildren(
        ...good.map((one, i) => {
          const card = button("choice-" + (i + 1), "", () => open(one), { class: "card" });
          return build(card, {}, [thumbnail({ tiles: tilesOf(one.shown) }), one.title || String(found.indexOf(one) + 1)]);
        }),
      );
      const faults = bad.length ? " " + word("open.faults", { n: bad.length, detail: detailOf(bad[0].fault ?? "") }) : "";
      status.tell(word("open.several", { n: good.length }) + faults, bad.length ? "note" : "");
    });
  };

  file.onchange = () => {
    const chosen = file.files?.[0];
    if (chosen) read(chosen);
    file.value = "";
  };
  const submit = () => (text.value.trim() ? read(new Blob([text.value])) : status.tell(word(`open.${kind}.help`), "note"));
  text.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) ? submit() : undefined;
  const dialog = openDialog(
    word(`open.${kind}.heading`),
    field(word(`open.${kind}.label`), text),
    ...(kind === "game" ? [field(word("field.lone_tile"), reading)] : []),
    row(button("read", word("open.read"), submit, { class: "main" }), button("browse", word("open.browse"), () => file.click()), file),
    status.element,
    choices,
  );
  dialog.addEventListener("close", () => status.cancel());
  status.tell(word(`open.${kind}.help`));
  if (!given) return;
  if (!(given instanceof File)) given.text().then((pasted) => (text.value = pasted));
  read(given);
}

/**
 * Asks for a position, and sets it up. A puzzle brings its own rules, and a bare position keeps those on show.
 * @param {Partial<Start>} shown
 * @param {Blob} [given]
 */
export function askForPosition(shown, given, replace = false) {
  const { position, tiles, lone_tile } = startOf(shown);
  /** @param {Opened} one */
  const setUp = (one) => {
    const kept = one.max ? {} : { tiles: one.start.tiles ?? tiles, lone_tile: one.start.lone_tile ?? lone_tile };
    go("setup", { ...startOf(one.start), ...kept, title: one.title, max: one.max || undefined, key: one.key }, { replace, undoable: true });
  };
  askToOpen("position", { variant: variantOf(position), to_move: moverOf(position), tiles }, setUp, given);
}

/**
 * Lets text or a file be pasted or dropped anywhere while a screen is on show.
 * @param {HTMLElement} screen
 * @param {(...given: Blob[]) => void} take
 */
export function acceptPasting(screen, take) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const inField = event.type === "paste" && event.target instanceof Element && event.target.closest("input, textarea");
    if (!screen.isConnected || inField || !data || (!data.files[0] && document.querySelector("dialog"))) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    take(...(data.files[0] ? data.files : [new Blob([data.getData("text")])]));
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => event.dataTransfer?.files[0] && receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => screen.isConnected && event.preventDefault());
}
