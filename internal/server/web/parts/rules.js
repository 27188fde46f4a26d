// The rules of the game, in the words of the page and the booklet.

import { openDialog } from "./widgets.js";
import { say, word } from "./words.js";

export function showRules() {
  const sections = ["table", "simple", "advanced", "laying", "moving", "turning", "stranded", "now", "win"].map((rule) =>
    html("section", {}, html("h3", {}, say(`game.rules.${rule}.heading`)), html("p", {}, say(`game.rules.${rule}.text`))),
  );
  openDialog(word("rules"), ...sections);
}
