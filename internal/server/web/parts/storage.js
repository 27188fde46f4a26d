// Work in hand, kept by the browser. If it refuses, the page says so and goes on.

const PREFIX = "fivefive-workbench:";

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    byId("unstored").hidden = false;
  }
}

/**
 * Calls back when another tab changes what is kept under a key.
 * @param {string} key
 * @param {() => void} changed
 */
export function watch(key, changed) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed());
}
