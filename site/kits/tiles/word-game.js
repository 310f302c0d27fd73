/** What the games that use Wordle's words have in common. */
import { ALPHABET, ANSWER_LISTS, COLOR_KEYS, LENGTH } from "../../generated/wordle/constants.js";
import { select } from "../../shell/ui/controls.js";

/** @typedef {(typeof ANSWER_LISTS)[number]} AnswerList */

/** @type {Record<AnswerList, string>} */
const LIST_NAMES = { nyt: "Today’s game", classic: "Original 2,315", any: "Any word, evenly" };
const LETTER_KEYS = Object.fromEntries([...ALPHABET].map((letter) => [letter, letter]));

export const WORDS = { alphabet: ALPHABET, length: () => LENGTH, symbolKeys: () => LETTER_KEYS };

export const WORD_GAME = {
  noun: "word",
  colorKeys: COLOR_KEYS,
  keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  /** @param {string} word */
  dictionary: (word) => `https://en.wiktionary.org/wiki/${word}#English`,
};

/**
 * @param {AnswerList} answers
 * @param {(changes: {answers: AnswerList}) => void} change
 */
export function answersSetting(answers, change) {
  return select("Answers", LIST_NAMES, answers, (list) => change({ answers: list }));
}
