/** The position and its link. The letters are as the player typed them: the solver reads them. */
import { HIVE_SIZE } from "../../generated/spelling_bee/constants.js";
import { count } from "../../shell/ui/format.js";

/** @typedef {{letters: string, found: string[], official: string}} Position */

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read: (fields) => ({
    letters: fields.text("letters"),
    found: [...new Set(fields.text("found", /^[a-z,]+$/).match(/[a-z]+/g))],
    official: fields.text("official").replaceAll("+", " "),
  }),
  write: ({ letters, found, official }) => ({
    letters,
    found: found.join(","),
    official: official.replaceAll(" ", "+"),
  }),
};

/** What the player can ask to see. The clue is a word, its first letters and how many are shown. */
const NOTHING_REVEALED = {
  words: false,
  fits: false,
  hasClue: false,
  clue: "",
  start: "",
  shown: 0,
};

/** @typedef {typeof NOTHING_REVEALED} Revealed */

/** @type {import("../../shell/state/format.js").Keeping<Position>} */
export const keeping = {
  isDaily: true,
  summary({ letters, found, official }) {
    if (hiveOf({ letters }).length !== HIVE_SIZE && !found.length && !official) return "";
    const words = found.length > 0 && `${count(found.length, "word")} found`;
    return [letters.trim().toUpperCase(), words, official && "hints pasted"]
      .filter(Boolean)
      .join(", ");
  },
  revealed: NOTHING_REVEALED,
};

/**
 * The same for any order of the same letters.
 * @param {Pick<Position, "letters">} position
 */
export function hiveOf(position) {
  return [...new Set(typedLetters(position))].sort().join("");
}

/**
 * The letters as typed so far, for the honeycomb.
 * @param {Pick<Position, "letters">} position
 * @returns {string[]}
 */
export function typedLetters({ letters }) {
  return letters.normalize("NFKD").toLowerCase().match(/[a-z]/g) ?? [];
}

/**
 * Whether the letters are too few to judge, and nothing is wrong with them yet.
 * @param {Position} position
 */
export function isUnderWay(position) {
  const typed = typedLetters(position);
  const areDistinct = new Set(typed).size === typed.length;
  return typed.length < HIVE_SIZE && areDistinct && /^[a-z\s,]*$/i.test(position.letters);
}
