/** The page's state beyond its link, and the changes that the player can make. */
import { announce } from "../../shell/ui/notices.js";
import { Vocabulary } from "./vocabulary.js";

/** @typedef {{letters: string, found: string[], official: string}} Position */
/** @typedef {import("../../shell/page.js").Page<Position>} BeePage */

/**
 * @typedef {object} Word
 * @property {string} word
 * @property {number} score
 * @property {number} length
 * @property {boolean} pangram
 * @property {boolean} palindrome
 * @property {boolean} found
 * @property {"likely" | "long-shot"} tier
 * @property {import("./vocabulary.js").Mark | null} mark
 * @property {"possible" | "fills-gap" | "ruled-out"} [fit]
 * @property {string} [why]
 */

/**
 * @typedef {object} Revealed What the player has asked to see. It is never saved or linked, so
 *   a page always opens without spoilers.
 * @property {boolean} words
 * @property {boolean} fits
 * @property {{word: string | null, start: string, letters: number} | null} clue
 * @property {[string, string[]][] | null} heldGroups The list's order, while rows are being ticked.
 */

export const HIVE_SIZE = 7;

/** @returns {Revealed} */
const nothingRevealed = () => ({ words: false, fits: false, clue: null, heldGroups: null });

export class Bee {
  revealed = nothingRevealed();
  /** What became of the last text that was entered. */
  note = "";
  /** @type {any} */
  #lastAnswer = null;
  #letters = "";

  /** @param {BeePage} page */
  constructor(page) {
    this.page = page;
    this.vocabulary = new Vocabulary(() => page.render());
  }

  /** The letters as typed so far, for the honeycomb. The solver judges them. */
  get typed() {
    return this.page.position.letters.normalize("NFKD").toLowerCase().match(/[a-z]/g) ?? [];
  }

  /** The same puzzle's last answer stands in for a moment, so that ticking a word keeps the focus. */
  get answer() {
    const { job } = this.page;
    this.#lastAnswer = job && !job.error ? (job.answer ?? this.#lastAnswer) : null;
    return this.#lastAnswer;
  }

  request() {
    const { letters, found, official } = this.page.position;
    if (letters !== this.#letters) {
      this.#letters = letters;
      this.#lastAnswer = null;
      this.revealed = nothingRevealed();
      this.note = "";
    }
    const { typed } = this;
    const isUnderWay = typed.length < HIVE_SIZE && new Set(typed).size === typed.length;
    if (isUnderWay && /^[a-z\s,]*$/i.test(letters)) return null;
    return { letters, found, official, ...this.vocabulary.within(typed.join("")) };
  }

  /**
   * @param {string} word
   * @param {boolean} isFound
   */
  setFound(word, isFound) {
    const others = this.page.position.found.filter((other) => other !== word);
    this.page.update({ found: isFound ? [...others, word] : others });
  }

  /**
   * Have the solver read typed or pasted text, and take in what it holds. Rejects if it cannot.
   * @param {string} text
   * @param {"any" | "found" | "official"} kind
   */
  async read(text, kind) {
    const { page } = this;
    const request = { task: "read-paste", text, kind, letters: page.position.letters };
    const { letters, official, found = [], note } = await page.engine.solve(request);
    const base = letters ? { letters, found: [], official: "" } : page.position;
    const merged = [...new Set([...base.found, ...found])];
    const added = merged.length - base.found.length;
    this.revealed.heldGroups = null;
    page.update({ ...base, found: merged, official: official ?? base.official });
    return { added, allowed: found.length, note };
  }

  /**
   * Like `read`, but the outcome is shown under the board.
   * @param {string} text
   * @param {"any" | "found"} kind
   * @returns {Promise<boolean>} Whether the text was of use.
   */
  async enter(text, kind) {
    let used = false;
    try {
      const { added, allowed, note } = await this.read(text, kind);
      this.note = note ?? (allowed && !added ? "You have that already." : "");
      used = allowed > 0 || !note;
    } catch (error) {
      this.note = messageOf(error);
    }
    if (this.note) announce(this.note);
    this.page.render();
    return used;
  }

  /**
   * The meanings of words, each null until they arrive and undefined if there is none.
   * @param {string} name
   * @param {string[]} words
   */
  meanings(name, words) {
    const job = this.page.query(name, { task: "define", words: words.toSorted() });
    /** @param {string} word @returns {{definition: string, clue: string} | null | undefined} */
    const of = (word) => {
      const known = job.answer?.definitions;
      if (!known) return job.error ? undefined : null;
      return Object.hasOwn(known, word) ? known[word] : undefined;
    };
    return { of, problem: job.error && this.page.answered(() => null, job) };
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  const { reason, message } = /** @type {Error & {reason?: string}} */ (error);
  return reason ?? message;
}
