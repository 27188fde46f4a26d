// Requests. An answer is JSON, a value a line, and nothing of it arrives once its signal has been aborted.

import { word } from "./words.js";

/** @typedef {{signal: AbortSignal, report?: (headway: Headway) => void}} Task */

/** @type {(error: string) => string} an error without the name that the server gives to a text */
export const detailOf = (error) => error.replace(/^text: /, "").replace(/^text:(\d+)/, (_, n) => word("error.line", { n }));

/** Why the server gave no answer. */
export class Refusal extends Error {
  /** @param {{error: string, code: string}} line */
  constructor({ error, code }) {
    const worded = ["busy", "timeout", "stopped", "offline", "short", "finished"].includes(code);
    super(worded ? word("error." + code) : word("error.refused", { detail: detailOf(error) }));
    this.code = code;
  }
}

/**
 * Yields the lines of an answer as they come.
 * @param {string} path
 * @param {object} request
 * @param {Task} task
 * @returns {AsyncGenerator<any>}
 */
export async function* lines(path, request, { signal, report }) {
  /** @type {() => never} */
  const broken = () => {
    signal.throwIfAborted();
    throw new Refusal({ error: "", code: "offline" });
  };
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request), signal };
  const response = await fetch(path + (report ? "?progress" : ""), options).catch(broken);
  const reader = (response.body ?? broken()).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { done, value } = await reader.read().catch(broken);
    signal.throwIfAborted();
    if (done) return;
    const texts = value.split("\n");
    texts[0] = rest + texts[0];
    rest = texts.pop() ?? "";
    for (const line of texts.map((text) => JSON.parse(text))) {
      signal.throwIfAborted();
      if (line.error) throw new Refusal(line);
      if (line.progress) report?.(line.progress);
      else yield line;
    }
  }
}

/**
 * Returns an answer of one line.
 * @param {string} path
 * @param {object} request
 * @param {Task} task
 */
export async function ask(path, request, task) {
  let answer;
  for await (answer of lines(path, request, task));
  return answer;
}

/** @type {(start: Start, moves: Move[], at: number, task: Task) => Promise<Replay>} */
export const replay = (start, moves, at, { signal }) => ask("/workbench/replay", { ...start, moves, at }, { signal });

/** @type {(start: Start) => object} a position as the documented routes take it */
export const sourceOf = ({ position, tiles, lone_tile }) => ({ text: position, tiles, lone_tile });
