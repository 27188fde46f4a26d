// A box of fixed size that says how things stand and what can be done. It also runs
// one piece of work at a time, with its progress and a button to cancel it.

import { Refusal } from "./server.js";
import { button } from "./widgets.js";
import { word } from "./words.js";

/** Work that ends sooner than this shows no progress bar, which would only flicker. */
const QUICK_MS = 250;

/** @typedef {{name: string, label: string, press: () => void}} Action */

export class Status {
  /** @param {string} name */
  constructor(name) {
    this.text = html("p", { role: "status" });
    this.bar = build(document.createElement("progress"), { "aria-label": word("progress"), hidden: "" });
    this.button = button("", "", () => this.action?.press(), { hidden: "" });
    this.element = html("div", { class: "status", "data-name": name }, this.text, this.button, this.bar);
    /** @type {Action | undefined} */
    this.action = undefined;
    /** @type {AbortController | undefined} */
    this.running = undefined;
    dropDoubleTaps(this.element);
  }

  /**
   * @param {string | (Node | string)[]} text
   * @param {"" | "good" | "bad" | "note" | "error"} tone
   * @param {Action} [action]
   */
  tell(text, tone = "", action = undefined) {
    this.text.replaceChildren(...[text].flat());
    this.element.dataset.tone = tone;
    if (action || !this.running) this.offer(action);
  }

  /** @param {Action | undefined} action */
  offer(action) {
    this.action = action;
    if (!action && document.activeElement === this.button) byId("main").focus({ preventScroll: true });
    this.button.hidden = !action;
    this.button.setAttribute("name", action?.name ?? "");
    this.button.textContent = action?.label ?? "";
  }

  /**
   * Runs some work in place of any that is running, whose answer then never arrives.
   * @param {(task: Required<import("./server.js").Task>) => Promise<void>} work
   * @param {object} options
   * @param {(headway: Headway) => string | (Node | string)[]} [options.doing] says how it is going
   * @param {() => void} [options.stopped] takes the place of the offer to try again
   * @param {() => (Node | string)[]} [options.known] says what still holds if it ends early
   * @param {number} [options.patience] how many milliseconds pass before its progress shows
   */
  async run(work, options = {}) {
    const { doing, stopped, known = () => [], patience = QUICK_MS } = options;
    this.cancel();
    const running = (this.running = new AbortController());
    const again = { name: "again", label: word("again"), press: () => this.run(work, options) };
    const stop = () => {
      this.cancel();
      if (stopped) stopped();
      else this.tell([...known(), word("cancelled")], "note", again);
    };
    const cancel = { name: "cancel", label: word(stopped ? "stop" : "cancel"), press: stop };
    const timer = setTimeout(() => {
      if (this.running !== running) return;
      this.bar.hidden = false;
      if (doing) this.offer(cancel);
    }, patience);
    /** @param {Headway} headway */
    const report = (headway) => {
      if (doing) this.tell(doing(headway));
      if (headway.total && headway.done) build(this.bar, { value: headway.done, max: headway.total });
      else this.bar.removeAttribute("value");
    };
    this.element.ariaBusy = "true";
    report({ done: 0 });
    try {
      await work({ signal: running.signal, report });
      if (this.running === running) this.settle();
    } catch (error) {
      if (running.signal.aborted) return;
      this.cancel();
      if (!(error instanceof Refusal)) throw error;
      this.tell([...known(), error.message], "error", ["busy", "offline", "stopped"].includes(error.code) ? again : undefined);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends the work that is running. The server stops too, since its connection closes. */
  cancel() {
    this.running?.abort();
    this.settle();
    this.offer(undefined);
  }

  settle() {
    this.running = undefined;
    this.bar.hidden = true;
    this.element.ariaBusy = "false";
    if (this.action?.name === "cancel") this.offer(undefined);
  }
}
