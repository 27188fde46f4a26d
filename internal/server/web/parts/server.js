// Requests. An answer is JSON, a value a line, and nothing of it arrives once its signal has been aborted.

import { recall, remember } from "./storage.js";
import { notify } from "./widgets.js";
import { facts, word } from "./words.js";

/** @typedef {{signal?: AbortSignal, report?: (headway: Headway) => void}} Task */

/** The key to the pack, if the address carries it. */
const givenKey = new URLSearchParams(location.search).get("key");

/** Keeps a key that the server has taken, and takes it out of the address, which may be shared. */
export function keepKey() {
  if (givenKey && location.search && remember("key", givenKey)) history.replaceState(history.state, "", "/" + location.hash);
}

/** @type {(error: string) => string} an error without the name that the server gives to a text */
export const detailOf = (error) => error.replace(/^text\s?: /, "").replace(/^text:(\d+)\s?:/, (_, n) => word("error.line", { n }));

/** Why the server gave no answer. */
export class Refusal extends Error {
  /** @param {{error: string, code: string}} line */
  constructor({ error, code }) {
    const worded = ["busy", "timeout", "stopped", "offline", "short", "finished", "no-key", "too-large"].includes(code);
    super(worded ? word("error." + code) : word("error.refused", { detail: detailOf(error) }));
    this.code = code;
  }
}

/**
 * Yields the lines of an answer as they come.
 * @param {string} route
 * @param {object} request
 * @param {Task} task
 * @returns {AsyncGenerator<any>}
 */
export async function* lines(route, request, { signal, report }) {
  /** @type {() => never} */
  const broken = () => {
    signal?.throwIfAborted();
    throw new Refusal({ error: "", code: "offline" });
  };
  const headers = { "Content-Type": "application/json", Authorization: "Bearer " + encodeURIComponent(givenKey ?? String(recall("key"))) };
  const address = `/workbench/${route}?lang=${document.documentElement.lang}${report ? "&progress" : ""}`;
  const response = await fetch(address, { method: "POST", headers, body: JSON.stringify(request), signal }).catch(broken);
  const reader = (response.body ?? broken()).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { done, value } = await reader.read().catch(broken);
    signal?.throwIfAborted();
    if (done) return;
    const texts = value.split("\n");
    texts[0] = rest + texts[0];
    rest = texts.pop() ?? "";
    for (const line of texts.map((text) => JSON.parse(text))) {
      signal?.throwIfAborted();
      if (line.error) throw new Refusal(line);
      if (line.progress) report?.(line.progress);
      else yield line;
    }
  }
}

/**
 * Returns an answer of one line.
 * @param {string} route
 * @param {object} request
 * @param {Task} task
 */
export async function ask(route, request, task) {
  let answer;
  for await (answer of lines(route, request, task));
  return answer;
}

/**
 * Returns the steps of a game. They end before a move that is illegal, of which the page then tells.
 * @param {Start & {moves: Move[], at: number, resigned?: string}} game
 * @param {Task} task
 * @returns {Promise<Replay>}
 */
export async function replay(game, { signal }) {
  const replayed = await ask("replay", game, { signal });
  notify(replayed.illegal);
  return replayed;
}

/**
 * Returns a file's content as a request holds it.
 * @param {Blob} content
 */
export async function base64(content) {
  // Base 64 makes the request a third larger.
  if (content.size > 0.74 * facts.max_body) throw new Refusal({ error: "", code: "too-large" });
  return btoa(Array.from(new Uint8Array(await content.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
