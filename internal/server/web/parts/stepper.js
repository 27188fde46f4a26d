// Buttons that step through a line of play, and its moves, each of which leads to its step.

import { button, signButton } from "./widgets.js";
import { word } from "./words.js";

/**
 * Numbers moves: "1." for the player who starts, and "1…" for the other.
 * @param {Step[]} steps
 * @param {boolean} byTurn whether a double move has one number, as in a game's record
 */
export function moveNumbers(steps, byTurn) {
  let number = 0;
  return steps.map((step, i) => {
    if (step.to_move !== steps[0].to_move) return number + "…";
    if (!byTurn || steps[i - 1]?.to_move !== step.to_move) number++;
    return number + ".";
  });
}

export class Stepper {
  /**
   * @param {(at: number) => void} goTo
   * @param {() => void} next what → does
   */
  constructor(goTo, next = () => this.step(1)) {
    this.goTo = goTo;
    this.next = next;
    this.at = 0;
    this.length = 0;
    this.back = [
      signButton("first", "⇤", word("step.first"), () => goTo(0)),
      signButton("previous", "←", word("step.previous"), () => this.step(-1)),
    ];
    this.forth = [
      signButton("next", "→", word("step.next"), next),
      signButton("last", "⇥", word("step.last"), () => goTo(this.length)),
    ];
    this.element = html("div", { class: "row stepper" }, ...this.back, ...this.forth);
    this.list = html("ol", { class: "moves", "aria-label": word("step.moves") });
    this.show([], [], 0, []);
  }

  /** @param {number} by */
  step(by) {
    if (this.at + by >= 0 && this.at + by <= this.length) this.goTo((this.at += by));
  }

  keys() {
    return { arrowleft: () => this.step(-1), arrowright: this.next };
  }

  /**
   * @param {Step[]} steps
   * @param {Move[]} moves
   * @param {number} at
   * @param {string[]} numbers
   * @param {(string | undefined)[]} signs such as "??", for the moves that are at fault
   */
  show(steps, moves, at, numbers, signs = []) {
    [this.at, this.length] = [at, moves.length];
    for (const element of this.back) enable(element, at > 0);
    for (const element of this.forth) enable(element, at < moves.length);
    const hadFocus = this.list.contains(document.activeElement);
    const buttons = moves.map((move, i) => {
      const label = `${numbers[i].endsWith(".") ? numbers[i] + " " : ""}${move}${signs[i] ?? ""}`;
      const element = button("move-" + (i + 1), label, () => this.goTo(i + 1), { tabindex: i + 1 === Math.max(at, 1) ? 0 : -1 });
      element.prepend(tileIcon(steps[i].to_move, ""));
      element.ariaCurrent = i + 1 === at ? "step" : null;
      element.classList.toggle("faulty", !!signs[i]);
      return element;
    });
    this.list.replaceChildren(...buttons.map((element) => html("li", {}, element)));
    const current = buttons[Math.max(at, 1) - 1];
    if (!current) return;
    if (hadFocus) current.focus({ preventScroll: true });
    reveal(current, this.list);
  }
}

/**
 * Scrolls a list just enough to show one of its items, and leaves the page where it is.
 * @param {HTMLElement} item
 * @param {HTMLElement} list
 */
function reveal(item, list) {
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollBy(
    Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right),
    Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom),
  );
}
