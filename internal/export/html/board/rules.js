// The rules of the game, with pictures.

/**
 * @param {string} rows a table, as in a one-line position
 * @param {Partial<Scene>} rest
 * @returns {Scene}
 */
const figure = (rows, rest) => ({ tiles: tilesOf(rows), frame: [0, 0, 6, 2], ...rest });

const FIVE = ["b2", "c2", "d2", "e2", "f2"];

/** @type {Record<string, Scene | undefined>} by the name of the rule */
const FIGURES = {
  simple: figure("2G1G/1BBBBB/3GG", { line: FIVE }),
  advanced: figure("2Bu1Gv/1BhGhdBhvGhuBhvdu/3Gd", { marks: FIVE.map((cell) => ({ cell, kind: "moved" })) }),
  laying: figure("/2BGB", { targets: ["b1", "c1", "d1", "e1", "f1", "b2", "f2", "b3", "c3", "d3", "e3", "f3"] }),
  moving: figure("2G/1BGBG/3B", { arrows: [{ from: "b2", to: "f3", kind: "moved" }], marks: [{ cell: "f3", kind: "moved" }] }),
  turning: figure("/1Ghd3Gvu", { arrows: [{ from: "c2", to: "e2", kind: "moved" }] }),
  stranded: figure("2G/1BGB1G/2B2B", { stranded: ["f2", "f3"] }),
  now: figure("2GB/1BGB1B/2G", { stranded: ["f2"], arrows: [{ from: "e2", to: "d1", kind: "moved" }] }),
};

/**
 * Returns a section of the help for each rule that is named.
 * @param {string[]} rules
 * @param {Say} say
 */
function ruleSections(rules, say) {
  return rules.map((rule) => {
    const scene = FIGURES[rule];
    const drawn = scene ? [picture(scene, false)] : [];
    return html("section", {}, html("h3", {}, say(`game.rules.${rule}.heading`)), ...drawn, html("p", {}, say(`game.rules.${rule}.text`)));
  });
}
