// Setting a position up. Each edit is an entry of the browser's history, so Back undoes it.

import { EXAMPLE } from "../home.js";
import { addToPack } from "../pack/add.js";
import { go } from "../parts/address.js";
import { bench } from "../parts/bench.js";
import { FacesField } from "../parts/faces.js";
import { acceptPasting, askForPosition } from "../parts/opener.js";
import { ask } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { actions, button, field, folded, input, readingChoice, row, select, selfNamed, variantChoice } from "../parts/widgets.js";
import { facts, playerName, word } from "../parts/words.js";
import { draftOf, handsOf, paramsOf, requestOf, startOfDraft, underRule } from "./draft.js";
import { Editor } from "./editor.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @type {(draft: Draft) => number[]} how many tiles each player has laid */
const countsOf = ({ tiles }) => COLOURS.map((colour) => tiles.filter((tile) => tile.colour === colour).length);

/**
 * Returns the fault to mend first, in a table that the server has refused.
 * @param {Fault} fault
 * @param {Draft} draft
 * @param {Tile[]} extra the tiles that no hand held
 * @returns {Fault}
 */
function plainest(fault, draft, extra) {
  const [blue, green] = countsOf(draft);
  if (fault.kind === "tile-set") return fault;
  if (extra.length) return { kind: "faces", cells: extra.map((tile) => tile.cell) };
  return Math.abs(blue - green) > 1 ? { kind: "counts" } : fault;
}

export class Setup {
  constructor() {
    /** @type {Draft} */
    this.draft = { variant: "simple", toMove: "blue", chosen: "blue", tiles: [], faces: "", reading: "now" };
    /** @type {Params} what came with the position, such as its title */
    this.carried = {};
    this.faces = facts.faces;
    /** @type {Inspection | undefined} */
    this.inspection = undefined;
    /** Whether the tiles have just changed, so that the turn may go to the other player. */
    this.turnFollows = false;

    this.editor = new Editor((tiles) => this.edit({ tiles, toMove: this.draft.chosen }), () => this.inspection && this.tell());
    this.status = new Status("setup");
    this.variant = selfNamed(variantChoice());
    this.variant.onchange = () => this.edit({ variant: this.variant.value, tiles: underRule(this.draft, this.variant.value) });
    this.toMove = selfNamed(select("to_move", COLOURS.map((colour) => [colour, word("setup.to-move", { player: playerName(colour) })])));
    this.toMove.onchange = () => this.edit({ toMove: COLOURS[this.toMove.selectedIndex], chosen: COLOURS[this.toMove.selectedIndex] });
    this.reading = readingChoice();
    this.reading.onchange = () => this.edit({ reading: this.reading.value });
    this.faceList = new FacesField();
    this.faceList.text.onchange = () => this.edit({ faces: this.faceList.text.value });
    this.title = input("title", { maxlength: 200 });
    this.title.onchange = () => this.edit({}, { ...this.carried, title: this.title.value.trim() });
    this.notation = input("position", { readonly: "" });
    this.notation.onfocus = () => this.notation.select();
    this.undo = button("undo", word("undo"), () => history.back());
    this.solve = button("solve", word("setup.solve"), () => go("solve", { ...startOfDraft(this.draft), ...this.carried }), { class: "main" });
    this.add = button("add", word("pack.add"), () => addToPack(startOfDraft(this.draft), this.carried, this.status));
    this.complete = button("complete", word("setup.complete"), () => go("complete", { ...paramsOf({ ...this.draft, toMove: this.draft.chosen }), ...this.carried }));

    this.more = folded(
      word("more"),
      field(word("field.lone_tile"), this.reading),
      this.faceList.element,
      field(word("field.puzzle-title"), this.title),
      field(word("field.position"), this.notation),
    );

    const { editor } = this;
    const head = [html("h1", { class: "wide-only" }, word("home.setup.heading")), row(this.variant, this.toMove, this.solve), this.status.element];
    this.element = bench(head, editor.element, [
      editor.handsElement,
      row(editor.turnButton, editor.removeButton, this.undo, button("centre", word("setup.centre"), () => editor.centre())),
      row(this.complete, this.add),
      actions(
        button("open", word("setup.open"), () => this.open()),
        button("example", word("setup.example"), () => go("setup", { position: EXAMPLE, lone_tile: startOfDraft(this.draft).lone_tile }, { undoable: true })),
        button("clear", word("setup.clear"), () => this.edit({ tiles: [], toMove: this.draft.chosen }, {})),
      ),
      this.more,
      html("p", { class: "aside keys" }, word("setup.keys")),
    ]);
    this.keys = {
      b: () => editor.holdNext("blue"),
      g: () => editor.holdNext("green"),
      v: () => editor.holdNext("green"),
      t: () => editor.turn(),
      delete: () => editor.remove(),
      backspace: () => editor.remove(),
      escape: () => editor.hold(undefined),
    };
    acceptPasting(this.element, (given) => this.open(given));
  }

  /**
   * @param {Partial<Draft>} change
   * @param {Params} carried a file's key belongs to its table, and does not survive an edit
   */
  edit(change, carried = { ...this.carried, key: undefined }) {
    this.turnFollows = !!change.tiles;
    go("setup", { ...paramsOf({ ...this.draft, ...change }), ...carried }, { undoable: true });
  }

  /** @param {Blob} [given] */
  open(given, replace = false) {
    askForPosition(startOfDraft(this.draft), given, replace);
  }

  /** @param {Params} params */
  show(params) {
    const read = draftOf(params);
    const draft = (this.draft = read ?? { ...this.draft, tiles: [] });
    this.carried = { title: params.title, max: params.max, key: params.key };
    [this.variant.value, this.reading.value, this.faceList.text.value] = [draft.variant, draft.reading, draft.faces];
    if (!this.turnFollows) this.toMove.value = draft.toMove;
    [this.notation.value, this.title.value] = [startOfDraft(draft).position, params.title ?? ""];
    this.faceList.show(draft.variant);
    this.editor.turnButton.hidden = draft.variant !== "advanced";
    this.more.open ||= !!(params.tiles || params.lone_tile || params.title);
    enable(this.undo, history.state?.undoable);
    this.inspection = undefined;
    this.editor.set(draft.tiles, handsOf(draft, this.faces).hands);
    this.inspect();
    // Any other way to write a position goes through the reader, which explains a fault.
    if (!read) queueMicrotask(() => this.open(new Blob([params.position ?? ""]), true));
  }

  inspect() {
    const { draft, editor, turnFollows } = this;
    this.turnFollows = false;
    this.status.run(async ({ signal }) => {
      /** @type {Inspection} */
      const inspection = await ask("inspect", requestOf(draft), { signal });
      const { faces, step } = inspection;
      const { hands, extra } = handsOf(draft, (this.faces = faces));
      const fault = (inspection.fault &&= plainest(inspection.fault, draft, extra));
      if (fault?.kind === "turn" && turnFollows) {
        const { held } = editor;
        go("setup", { ...paramsOf({ ...draft, toMove: otherColour(draft.toMove) }), ...this.carried }, { replace: true });
        return editor.hold(held);
      }
      [this.inspection, editor.hands, this.toMove.value] = [inspection, hands, draft.toMove];
      editor.remarks = { stranded: step?.stranded, line: step?.line, marks: (fault?.cells ?? []).map((cell) => ({ cell, kind: "bad" })) };
      editor.draw();
      this.tell();
    });
  }

  /** Says whether the table is a position, and what to do next. */
  tell() {
    const { step, fault } = this.inspection ?? {};
    const { tiles, toMove } = this.draft;
    const [blue, green] = countsOf(this.draft);
    const solvable = step && !step.winner && tiles.length > 0;
    let state = word(tiles.length ? "setup.ready" : "setup.empty", { player: playerName(toMove) });
    if (fault) state = word("setup.fault." + fault.kind, { blue, green, player: playerName(otherColour(toMove)), detail: fault.detail ?? "" });
    else if (step?.winner) state = word("setup.finished");
    const needsPrompt = fault?.kind !== "turn" && fault?.kind !== "tile-set";
    this.status.tell([html("strong", {}, state), needsPrompt ? " " + this.editor.prompt() : ""], solvable ? "good" : tiles.length || fault ? "note" : "");
    for (const element of [this.solve, this.add]) enable(element, solvable);
    enable(this.complete, tiles.length > 0 && tiles.length < 18 && !step?.winner);
  }

  leave() {
    this.status.cancel();
  }
}
