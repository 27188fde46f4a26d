// The address after the #: a screen's name, and what it shows.

/** @typedef {Record<string, string | number | string[] | undefined>} Values empty ones are left out */

export function currentRoute() {
  const [, name, query] = /^#?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  return { name, params: /** @type {Params} */ (Object.fromEntries(new URLSearchParams(query))) };
}

/**
 * Returns a screen's address, with positions and moves left readable.
 * @param {string} name
 * @param {Values} values
 */
export function addressOf(name, values = {}) {
  const pairs = Object.entries(values).map(([key, value]) => [key, String(value ?? "")]);
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value))).replace(/%(3A|2F|2C|3D)/g, decodeURIComponent);
  return "#" + name + (query && "?" + query);
}

/**
 * Goes to a screen at once, so that a second press starts from what the first one did.
 * @param {string} name
 * @param {Values} values
 * @param {{replace?: boolean, undoable?: boolean}} options
 */
export function go(name, values, { replace = false, undoable = false } = {}) {
  const address = addressOf(name, values);
  if (replace || address === location.hash) history.replaceState(history.state, "", address);
  else history.pushState({ undoable }, "", address);
  dispatchEvent(new Event("hashchange"));
}

/** @type {(values: Partial<Start>) => Start} */
export const startOf = ({ position = "simple:b:", origin, tiles, lone_tile }) => ({ position, origin, tiles, lone_tile });

/** @type {(variant: string, tiles: string, reading: string) => Omit<Start, "position">} what an address says of rules that are not the usual ones */
export const rulesIn = (variant, tiles, reading) => ({
  tiles: (variant === "advanced" && tiles.trim()) || undefined,
  lone_tile: reading === "now" ? undefined : reading,
});

/** @type {(puzzle: Claim) => string | undefined} how far to look ahead, where the usual 3 would not show what a puzzle claims */
export const maxFor = ({ win_in = 0, save_in }) => (save_in || win_in > 3 ? String(save_in ?? win_in) : undefined);

/** @type {(list: string | undefined) => string[]} */
export const itemsOf = (list) => (list ? list.split(",") : []);

/**
 * Reads a whole number, and keeps it in a range.
 * @param {string | undefined} text
 * @param {number} usual
 * @param {number} least
 * @param {number} most
 */
export function numberOf(text, usual, least, most) {
  return Math.min(Math.max(/^\d+$/.test(text ?? "") ? Number(text) : usual, least), most);
}
