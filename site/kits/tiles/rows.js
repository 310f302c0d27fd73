/** The rows of a board as the player edits them. Each function returns new rows. */

/**
 * @typedef {object} Row
 * @property {string} word Shorter than `colors` while it is being typed.
 * @property {string} colors One of g, y and b a tile.
 */

export const MAX_ROWS = 64;
const NEXT_COLOR = { b: "y", y: "g", g: "b" };

/** @param {Row} row */
export const isComplete = (row) => row.word.length === row.colors.length;

/** @param {Row} row */
export const isWon = (row) => isComplete(row) && /^g+$/.test(row.colors);

/**
 * Where typing goes: the first row that lacks letters, or a new one.
 * @param {Row[]} rows
 */
export function activeRow(rows) {
  const index = rows.findIndex((row) => !isComplete(row));
  return index < 0 ? rows.length : index;
}

/** @param {Row[]} rows */
export function takesTyping(rows) {
  return activeRow(rows) < rows.length || (rows.length < MAX_ROWS && !rows.some(isWon));
}

/**
 * @param {Row[]} rows
 * @param {string} word The active row's whole text.
 * @param {number} length
 */
export function withWord(rows, word, length) {
  if (!takesTyping(rows)) return rows;
  const index = activeRow(rows);
  const row = { word, colors: rows[index]?.colors ?? "b".repeat(length) };
  // To save taps, a symbol that is green in the same place above starts green.
  if (isComplete(row) && !/[gy]/.test(row.colors)) {
    const isGreenAbove = (/** @type {number} */ tile) =>
      rows
        .slice(0, index)
        .some((above) => above.colors[tile] === "g" && above.word[tile] === word[tile]);
    row.colors = [...word].map((_, tile) => (isGreenAbove(tile) ? "g" : "b")).join("");
  }
  return rows.toSpliced(index, 1, row);
}

/**
 * @param {Row[]} rows
 * @param {string} symbol
 * @param {number} length
 */
export function withSymbol(rows, symbol, length) {
  return withWord(rows, (rows[activeRow(rows)]?.word ?? "") + symbol, length);
}

/** @param {Row[]} rows */
export function withoutLastSymbol(rows) {
  const active = activeRow(rows);
  const index = rows[active]?.word ? active : active - 1;
  if (index < 0) return rows.length === 1 ? [] : rows;
  const word = rows[index].word.slice(0, -1);
  return !word && index === rows.length - 1
    ? rows.slice(0, -1)
    : rows.with(index, { ...rows[index], word });
}

/**
 * @param {Row[]} rows
 * @param {number} index
 * @param {string} colors
 */
export function recolored(rows, index, colors) {
  return rows.with(index, { ...rows[index], colors: standardColors(colors) });
}

/**
 * @param {string} colors
 * @param {number} tile
 */
export function cycled(colors, tile) {
  return [...colors].with(tile, NEXT_COLOR[/** @type {"b" | "y" | "g"} */ (colors[tile])]).join("");
}

/**
 * Nerdle writes p (purple) where the pages write y.
 * @param {string} colors
 */
export function standardColors(colors) {
  return colors.replaceAll("p", "y");
}

/**
 * @param {import("../../shell/state/link.js").LinkFields} fields
 * @param {RegExp} symbols Matches text made of this game's symbols.
 * @param {number} length
 * @returns {Row[]}
 */
export function readRows(fields, symbols, length) {
  return fields.list("guesses", MAX_ROWS).map((item) => {
    const [word, marks = "b".repeat(length), ...rest] = item.toLowerCase().split(":");
    const colors = standardColors(marks);
    const fits = word.length <= length && colors.length === length && !rest.length;
    if (!fits || !symbols.test(word) || !/^[gyb]+$/.test(colors)) throw fields.damaged("guesses");
    return { word, colors };
  });
}

/** @param {Row[]} rows */
export function writeRows(rows) {
  return rows.map(({ word, colors }) => `${word}:${colors}`).join(",");
}
