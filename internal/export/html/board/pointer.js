// Drags and double taps, by mouse, finger or pen.

/** How far a press may slip, in pixels, and still be a tap. */
const SLIP = 8;
const DOUBLE_TAP_MS = 400;

/**
 * Follows a press on a tile. If it becomes a drag, the board's listener hears a lift
 * and a drop in place of a pick.
 * @param {PointerEvent} press
 * @param {Held} tile
 * @param {Board} board
 */
function followDrag(press, tile, board) {
  if (press.button !== 0 || !press.isPrimary) return;
  const carried = tileIcon(tile.colour, tile.strokes);
  const following = new AbortController();
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", hear: (event: PointerEvent) => void) => void} */
  const on = (type, hear) => addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), following);
  const stop = () => {
    following.abort();
    carried.remove();
    board.preview(undefined);
  };
  on("pointermove", (event) => {
    if (!carried.isConnected) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLIP) return;
      carried.classList.add("carried");
      carried.style.width = board.cells.get(board.cursor)?.offsetWidth + "px";
      document.body.append(carried);
      board.listener.lift?.(tile);
    }
    Object.assign(carried.style, { left: event.clientX + "px", top: event.clientY + "px" });
    board.preview(board.cellUnder(event));
  });
  on("pointerup", (event) => {
    const dragged = carried.isConnected;
    stop();
    if (!dragged) return;
    dropNextClick();
    board.listener.drop?.(tile, board.cellUnder(event));
  });
  on("pointercancel", stop);
}

/** Drops the click that a browser may send after a drag, unless a new press comes first. */
function dropNextClick() {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => waiting.abort(), options);
}

/**
 * Makes a double tap or a double click anywhere in an element count once, unless both
 * fall on one button that has the attribute data-repeats: people step on with quick taps.
 * @param {HTMLElement} element
 */
function dropDoubleTaps(element) {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} click */
  const judge = (click) => {
    if (click.detail === 0) return; // a key, or a screen reader
    const repeated = click.target === last?.target && click.target instanceof Element && click.target.closest("[data-repeats]");
    const again = !repeated && last && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    if (last && again && Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < 2 * SLIP) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      last = click;
    }
  };
  element.addEventListener("click", judge, true);
}
