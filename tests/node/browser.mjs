/** Enough of a browser for the shell's state. Import this before any of the site's modules. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { JSDOM } = createRequire(new URL("../../site/", import.meta.url))("jsdom");

const HOME = "https://example.test/";
// The site's modules are loaded once and keep hold of the document, so every tab shares this one.
const { window: first } = new JSDOM(
  '<script id="release" type="application/json">{}</script><div id="notices"></div>',
  { url: HOME },
);
Object.assign(globalThis, { window: first, document: first.document, location: first.location });

const { release } = await import("../../site/shell/release.js");

let tab = first;
let listeners = new first.AbortController();
Object.defineProperty(globalThis, "localStorage", {
  get: () => tab.localStorage,
  configurable: true,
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

/** A game's page in a new profile, with empty storage. `options` are jsdom's. */
export function openTab(game, fragment = "", options = {}) {
  tab = new JSDOM("", { url: `${HOME}${game}/${fragment && `#${fragment}`}`, ...options }).window;
  release.page = game;
  Object.assign(globalThis, {
    location: tab.location,
    history: tab.history,
    addEventListener: (type, listener) =>
      tab.addEventListener(type, listener, { signal: listeners.signal }),
  });
  unload();
}

/** End the page, and keep its tab's address, history and storage. */
export function unload() {
  listeners.abort();
  listeners = new tab.AbortController();
  for (const button of document.querySelectorAll(".notice .icon-button")) button.click();
}

/** Do something to the address, and wait until the page has heard of it. */
export function navigate(action) {
  const heard = new Promise((resolve) => tab.addEventListener("popstate", resolve, { once: true }));
  action();
  return heard;
}

export function notices() {
  return [...document.querySelectorAll(".notice p")].map((line) => line.textContent);
}

export function press(label) {
  [...document.querySelectorAll(".notice button")].find((one) => one.textContent === label).click();
}
