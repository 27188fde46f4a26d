// The rules of the game, as the page gives them.

import { openDialog } from "./widgets.js";
import { say, word } from "./words.js";

export function showRules() {
  openDialog(word("rules"), ...ruleSections(["table", "simple", "advanced", "laying", "moving", "turning", "stranded", "now", "win"], say));
}
