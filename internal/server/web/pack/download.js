// The dialog that turns the pack into a file.

import { Form } from "../parts/form.js";
import { ask } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { button, choice, download, field, fileName, input, openDialog, select } from "../parts/widgets.js";
import { word } from "../parts/words.js";
import { pack } from "./store.js";

export function askToDownload() {
  const words = /** @type {const} */ (["title", "author"]).map((name) => {
    const control = input(name, { value: pack.listing?.[name] ?? "", maxlength: 200 });
    control.onchange = () => pack.edit({ [name]: control.value.trim() });
    return field(word("field." + name), control);
  });
  const form = new Form("pack-book", {
    paper: choice("paper", ["a4", "letter"]),
    per_page: select("per_page", [0, 1, 2, 4, 6].map((n) => [n, n ? String(n) : word("any")])),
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
  const dialog = openDialog(word("download.heading"), ...words, form.fields("paper per_page"), ...["pdf", "html", "zip"].map(offer), status.element);
  dialog.addEventListener("close", () => status.cancel());
  status.tell(word("download.help", { n: pack.listing?.puzzles.length ?? 0 }));
}

/**
 * @param {string} format
 * @param {Record<string, string>} chosen
 * @param {Status} status
 */
function save(format, { paper, per_page }, status) {
  const total = pack.listing?.puzzles.length ?? 0;
  status.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  status.run(
    async ({ signal, report }) => {
      await pack.queue; // a new title may be on its way
      const name = `${fileName(pack.listing?.title ?? "", "puzzles")}.${format}`;
      /** @type {{data: string, warnings?: string[]}} */
      const { data, warnings } = await ask("pack/export", { format, paper, per_page: Number(per_page), lang: document.documentElement.lang }, { signal, report: ({ done }) => report({ done, total }) });
      download(name, bytesOf(data));
      status.tell(word(warnings?.length ? "download.saved-but" : "download.saved", { name }), warnings?.length ? "note" : "good");
    },
    { doing: ({ done }) => word("download.working", { done, total }) },
  );
}
