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
 * @property {Asset} snapshot Python's memory, with the standard library imported.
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
 * @typedef {object} Release The launcher has only `page` and `runtime`.
 * @property {string} page The game's id.
 * @property {string} title The game's.
 * @property {string} summary The game's.
 * @property {string} folder Where this page is: the game's id, or a variant's folder.
 * @property {Variant[]} variants
 * @property {Runtime} runtime
 * @property {Asset} library The standard library, to start from if the snapshot fails.
 * @property {Asset[]} packs The game's code and data.
 * @property {Record<string, Asset>} lazy Data to fetch when a request needs it, by file name.
 * @property {Record<string, Asset>} optional The same, but kept offline only on request.
 * @property {{request: object, answer: object} | null} opening
 */

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/**
 * The game's own page, in the shape of a variant's.
 * @returns {Variant}
 */
export function gamesPage() {
  return { folder: release.page, title: release.title, summary: release.summary, fragment: "" };
}

/** @param {string} path From the site's root. */
export function siteUrl(path) {
  return new URL(document.documentElement.dataset.root + path, location.href).href;
}

/** An embedded page keeps nothing on the device, and shows nothing that was kept. */
export const isEmbedded =
  window.parent !== window || new URLSearchParams(location.search).has("embed");
