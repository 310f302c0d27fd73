/** Rows and their colours. */

/**
 * A turn of the game.
 * @typedef {object} Row
 * @property {string} word Short while it is being typed.
 * @property {string[]} colors For each board, one of g, y and b a tile; "" where not entered.
 *   While they are being typed, each tile that is still to come has a ?.
 */

/**
 * A row as one board shows it. It has its `index` among the rows if the board leaves some out.
 * The tiles from `unsure` on are still for the player to colour, whatever they show.
 * @typedef {{word: string, colors: string | null, index?: number, unsure?: number}} Line
 */

/** @type {Record<string, string>} */
const NEXT_COLOR = { b: "y", y: "g", g: "b" };

/** @param {string} colors */
export const isColored = (colors) => /^[gyb]+$/.test(colors);

/** @param {string} colors Those of a row that is not finished. */
export const typedColors = (colors) => (isColored(colors) ? "" : colors.replaceAll("?", ""));

/** @param {string} colors */
export const isAllGreen = (colors) => /^g+$/.test(colors);

/** @param {string} colors Nerdle writes p (purple) where the pages write y. */
export const standardColors = (colors) => colors.replaceAll("p", "y");

/** @param {{rows: Row[], length: number}} position */
export const wholeRows = ({ rows, length }) => rows.filter(({ word }) => word.length === length);

/**
 * @param {string} colors
 * @param {number} tile
 * @param {string} [color] By default, the one after its present colour.
 */
export function recolored(colors, tile, color = NEXT_COLOR[colors[tile]]) {
  return [...colors].with(tile, color).join("");
}

/**
 * Words with the colours that the solver has given them, if it has.
 * @param {string[]} words
 * @param {{guess: string, colors: string}[]} [given]
 * @returns {Line[]}
 */
export function colored(words, given = []) {
  const known = new Map(given.map(({ guess, colors }) => [guess, standardColors(colors)]));
  return words.map((word) => ({ word, colors: known.get(word) ?? null }));
}
