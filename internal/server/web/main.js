// Shows the screen that the address names. The address is all that a screen needs, so
// reload, Back and links work.

import { Home } from "./home.js";
import { PackScreen } from "./pack/pack.js";
import { Shipped } from "./pack/shipped.js";
import { pack } from "./pack/store.js";
import { currentRoute } from "./parts/address.js";
import { recall, remember } from "./parts/storage.js";
import { notify } from "./parts/widgets.js";
import { facts, word } from "./parts/words.js";
import { Game } from "./play/game.js";
import { NewGame } from "./play/newgame.js";
import { ReviewScreen } from "./play/review.js";
import { Polish } from "./solve/polish.js";
import { Setup } from "./solve/setup.js";
import { Solve } from "./solve/solve.js";

/** @type {Map<string, {section: string, make: () => View, view?: View}>} */
const screens = new Map([
  ["", { section: "", make: () => /** @type {View} */ (new Home()) }],
  ["setup", { section: "setup", make: () => new Setup() }],
  ["solve", { section: "setup", make: () => new Solve() }],
  ["polish", { section: "setup", make: () => new Polish("polish") }],
  ["complete", { section: "setup", make: () => new Polish("complete") }],
  ["play", { section: "play", make: () => new NewGame() }],
  ["game", { section: "play", make: () => new Game() }],
  ["review", { section: "play", make: () => new ReviewScreen() }],
  ["pack", { section: "pack", make: () => new PackScreen() }],
  ["puzzles", { section: "puzzles", make: () => new Shipped() }],
]);

/** Each section's link leads back to where the person left it. */
const links = new Map(
  ["setup", "play", "pack", "puzzles"].map((section) => {
    const href = String(recall("left-at-" + section) ?? "");
    return [section, html("a", { href: href.startsWith("#") ? href : "#" + section }, word("section." + section))];
  }),
);

/** @type {View | undefined} */
let shown;

function route() {
  const { name, params } = currentRoute();
  const screen = screens.get(name);
  if (!screen) return location.replace("#");
  const view = (screen.view ??= screen.make());
  if (view !== shown) {
    shown?.leave?.();
    notify();
    byId("main").replaceChildren(view.element);
    byId("main").dataset.screen = name;
    if (shown) byId("main").focus({ preventScroll: true });
    scrollTo(0, 0);
    shown = view;
  }
  for (const [section, link] of links) link.ariaCurrent = section === screen.section ? "page" : null;
  links.get(screen.section)?.setAttribute("href", location.hash);
  if (screen.section) remember("left-at-" + screen.section, location.hash);
  document.title = (screen.section ? word("section." + screen.section) + " · " : "") + "fivefive";
  view.show(params);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const elsewhere = event.target instanceof Element && event.target.closest("input[type=text], input[type=number], textarea, select, dialog");
  if (elsewhere || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const action = shown?.keys?.[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

/** @param {[string, string]} language its code and its name */
function languageButton([lang, name]) {
  const button = html("button", { type: "button", class: "quiet", lang }, name);
  button.onclick = () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", lang);
    location.assign(address);
  };
  return button;
}

byId("sections").append(...links.values());
byId("languages").append(...Object.entries(facts.languages).filter(([lang]) => lang !== document.documentElement.lang).map(languageButton));
addEventListener("hashchange", route);
addEventListener("keydown", pressKey);
route();
pack.load();
