/** What the builder tells a page about the files of its release. */

/**
 * @typedef {object} Asset
 * @property {string} url From the site's root.
 * @property {number} size
 * @property {string} integrity
 */

/**
 * @typedef {object} Runtime
 * @property {Asset[]} pyscript Its entry point, then what that imports.
 * @property {Asset} interpreter worker/interpreter.js
 * @property {Asset} main worker/main.py
 * @property {Asset} wasm
 * @property {Asset} glue Pyodide's JavaScript half.
 * @property {Asset} library The standard library, as a zip.
 * @property {Asset} core The part of `solvers` that every game needs.
 */

/**
 * A named form of the game, which has a page of its own.
 * @typedef {object} Variant
 * @property {string} folder
 * @property {string} title
 * @property {string} summary
 * @property {string} fragment The link's fields that choose it.
 */

/**
 * @typedef {object} Release The launcher has `id`, `page`, `script`, `runtime` and `packs`.
 * @property {string} id It changes whenever any script, style, solver or data file does.
 * @property {string} script The page's module, whose default export starts it.
 * @property {string} page The game's id.
 * @property {string} title The game's.
 * @property {string} summary The game's.
 * @property {string} folder Where this page is: the game's id, or a variant's folder.
 * @property {Variant[]} variants
 * @property {Runtime} runtime
 * @property {Asset[]} packs The game's code and data.
 * @property {Record<string, Asset>} lazy Data to fetch when a request needs it, by file name.
 * @property {Record<string, Asset>} optional The same, but kept offline only on request.
 * @property {Record<string, Asset[]>} readers By game, what reading a picture of it needs.
 * @property {{request: object, answer: object} | null} opening
 */

/** The open page's. It changes as the player goes from page to page. */
export let release = releaseIn(document);

const root = new URL(document.documentElement.dataset.root ?? "", location.href).href;

/**
 * @param {Document} page
 * @returns {Release}
 */
export function releaseIn(page) {
  return JSON.parse(page.getElementById("release")?.textContent ?? "");
}

/** @param {Release} next */
export function enterRelease(next) {
  release = next;
}

/**
 * The game's own page, in the shape of a variant's.
 * @returns {Variant}
 */
export function gamesPage() {
  return { folder: release.page, title: release.title, summary: release.summary, fragment: "" };
}

/** @param {string} path From the site's root. */
export function siteUrl(path) {
  return root + path;
}

/** An embedded page keeps nothing on the device, and shows nothing that was kept. */
export const isEmbedded =
  window.parent !== window || new URLSearchParams(location.search).has("embed");

export const savesData = Reflect.get(window.navigator, "connection")?.saveData === true;
