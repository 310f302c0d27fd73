/** What the games that use Wordle's words have in common. */
import { ALPHABET, ANSWER_LISTS, COLOR_KEYS, LENGTH } from "../../generated/wordle/constants.js";
import { select, toggle } from "../../shell/ui/controls.js";

/** @typedef {(typeof ANSWER_LISTS)[number]} AnswerList */

/** @type {Record<AnswerList, string>} */
const LIST_NAMES = { nyt: "Today’s game", classic: "Original 2,315", any: "Any word, evenly" };
const LETTER_KEYS = Object.fromEntries([...ALPHABET].map((letter) => [letter, letter]));

/** @typedef {{answers: AnswerList, vocabulary: "familiar" | "all"}} WordOptions */

export const WORDS = { alphabet: ALPHABET, length: () => LENGTH, symbolKeys: () => LETTER_KEYS };

/** @type {WordOptions} */
export const WORD_DEFAULTS = { answers: ANSWER_LISTS[0], vocabulary: "familiar" };

/**
 * @param {import("../../shell/state/link.js").LinkFields} fields
 * @returns {WordOptions}
 */
export function readWordOptions(fields) {
  return {
    answers: fields.choice("answers", ANSWER_LISTS),
    vocabulary: fields.choice("vocabulary", ["familiar", "all"]),
  };
}

export const WORD_GAME = {
  noun: "word",
  colorKeys: COLOR_KEYS,
  keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  /** @param {WordOptions} options */
  fixedKeys: ({ vocabulary }) => ({ vocabulary }),
  /** @param {string} word */
  dictionary: (word) => `https://en.wiktionary.org/wiki/${word}#English`,
};

/**
 * @param {WordOptions} options
 * @param {(changes: Partial<WordOptions>) => void} change
 */
export function wordSettings({ answers, vocabulary }, change) {
  return [
    toggle("Suggest every word, even obscure ones", vocabulary === "all", (on) =>
      change({ vocabulary: on ? "all" : "familiar" }),
    ),
    select("Answers", LIST_NAMES, answers, (list) => change({ answers: list })),
  ];
}
