/** The position and its link. The letters are as the player typed them: the solver reads them. */
import { HIVE_SIZE } from "../../generated/spelling_bee/constants.js";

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

/**
 * The letters as typed so far, for the honeycomb.
 * @param {Position} position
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
