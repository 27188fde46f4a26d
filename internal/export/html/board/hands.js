// The two hands of a board. Every tile keeps its slot, so laying one moves no other.

class HandRack {
  /**
   * @param {HTMLElement} element
   * @param {Board} board
   */
  constructor(element, board) {
    this.element = element;
    this.board = board;
    this.rows = { blue: html("div", {}), green: html("div", {}) };
    element.classList.add("hands");
    element.replaceChildren(
      ...COLOURS.map((colour) => {
        const name = board.say("game.hand." + colour);
        return html("div", { class: "hand", role: "group", "aria-label": name, "data-hand": colour }, html("p", {}, name), this.rows[colour]);
      }),
    );
  }

  /**
   * Changes the buttons in place, so that they keep the focus and any drag.
   * @param {Scene} scene
   */
  show({ hands, usable = [] }) {
    this.element.hidden = !hands;
    for (const colour of COLOURS) {
      const row = this.rows[colour];
      const faces = hands?.[colour] ?? [];
      while (row.children.length > faces.length) row.lastChild?.remove();
      while (row.children.length < faces.length) row.append(this.newSlot(colour, row.children.length));
      row.querySelectorAll("button").forEach((button, slot) => {
        const tile = this.tileIn(colour, slot);
        const open = !!tile && usable.includes(colour);
        if (!open && button === document.activeElement) this.board.focus();
        button.disabled = !open;
        button.ariaPressed = String(open && tile === this.board.scene.held);
        button.ariaLabel = tile ? tileLabel(this.board.say, colour, tile.strokes) : this.board.say("board.empty");
        button.replaceChildren(...(tile ? [tileIcon(colour, tile.strokes)] : []));
      });
    }
  }

  /**
   * Returns the tile in a slot, turned as it is held.
   * @param {Colour} colour
   * @param {number} slot
   * @returns {Held | undefined}
   */
  tileIn(colour, slot) {
    const { hands, held } = this.board.scene;
    const strokes = hands?.[colour][slot] ?? null;
    if (strokes === null) return undefined;
    return held?.colour === colour && held.slot === slot ? held : { colour, slot, strokes };
  }

  /**
   * @param {Colour} colour
   * @param {number} slot
   */
  newSlot(colour, slot) {
    const button = html("button", { type: "button", "data-slot": slot });
    const usableTile = () => this.board.scene.usable?.includes(colour) && this.tileIn(colour, slot);
    button.onclick = () => {
      const tile = usableTile();
      if (tile) this.board.listener.pickFromHand?.(tile);
    };
    button.onpointerdown = (event) => {
      const tile = usableTile();
      if (tile) followDrag(event, tile, this.board);
    };
    return button;
  }
}
