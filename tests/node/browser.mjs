/** Enough of a browser for the shell's state. Import this before any of the site's modules. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { JSDOM } = createRequire(new URL("../../site/", import.meta.url))("jsdom");

export const HOME = "https://example.test/";
// The site's modules are loaded once and keep hold of the document, so every tab shares this one.
const { window } = new JSDOM(
  `<html data-root="../"><script id="release" type="application/json">{}</script>
   <h1 id="title"></h1><p id="tagline"></p><div id="notices"></div><div id="toast"></div><div id="announcer"></div>`,
  { url: HOME },
);
Object.assign(globalThis, {
  window,
  document: window.document,
  location: window.location,
  localStorage: window.localStorage,
  addEventListener: () => {},
});

export const GAMES = readdirSync(new URL("../../site/pages/", import.meta.url)).filter(
  (page) => page !== "launcher",
);

export async function linkFormat(game) {
  return (await import(`../../site/pages/${game}/position.js`)).link;
}

export function readText(path) {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
}

export function notices() {
  return [...document.querySelectorAll(".notice p")].map((line) => line.textContent);
}

export function closeNotices() {
  for (const button of document.querySelectorAll(".notice .icon-button")) button.click();
}

/** Whole numbers below a limit, the same on every run. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
