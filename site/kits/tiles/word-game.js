/** What the games that use Wordle's words have in common. */
import { keysOf, select } from "../../shell/ui/controls.js";

const ANSWER_LISTS = {
  nyt: "Today’s game",
  classic: "Original 2,315",
  any: "Any word, evenly",
};

/** @type {Record<string, string>} */
const COLOR_KEYS = { 0: "b", ".": "b", "-": "b", 1: "y", 2: "g" };

/** @type {Omit<import("./page.js").TileGame, "example" | "settings">} */
export const WORD_GAME = {
  noun: "word",
  dictionary: (word) => `https://en.wiktionary.org/wiki/${word}#English`,
  symbols: /^[a-z]*$/,
  symbolOf: (key) => (/^[a-z]$/i.test(key) ? key.toLowerCase() : null),
  colorOf: (key) => COLOR_KEYS[key] ?? null,
  length: () => 5,
  keyboard: () => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  readOptions: (fields) => ({ answers: fields.choice("answers", keysOf(ANSWER_LISTS)) }),
  request: ({ answers }) => ({ answers: answers === "nyt" ? undefined : answers }),
};

/**
 * @param {string} answers
 * @param {(changes: {answers: string}) => void} change
 */
export function answersSetting(answers, change) {
  return select("Answers", ANSWER_LISTS, answers, (list) => change({ answers: list }));
}
