/** The page's state beyond its link, and the changes that the player can make. */
import { HIVE_SIZE } from "../../generated/spelling_bee/constants.js";
import { reasonOf } from "../../shell/engine/fault.js";
import { count } from "../../shell/ui/format.js";
import { announce, toast } from "../../shell/ui/notices.js";
import { region } from "../../shell/ui/region.js";
import { Arranger } from "./arranger.js";
import { hiveOf, typedLetters } from "./position.js";
import { Vocabulary } from "./vocabulary.js";

/** @import {SolveRequest, Solution, Tasks} from "../../generated/spelling_bee/types.js" */
/** @import {Position, Revealed} from "./position.js" */

/** @typedef {import("../../shell/page.js").Game<Position, Bee, Tasks, SolveRequest>} BeeGame */
/** @typedef {import("../../shell/page.js").Page<Position, Bee, Tasks, SolveRequest>} BeePage */

export class Bee {
  /** @type {[string, string[]][] | null} The list's order, while rows are being ticked. */
  heldGroups = null;
  /** @type {{text: string, isWarning: boolean, otherLetters?: string} | null} What became of the last text entered. */
  note = null;
  search = "";
  arranger = new Arranger();
  /** @type {import("./settings.js").Outcome | null} What became of the last file or clearing. */
  outcome = null;
  /** @type {{text: string, hive: string, nextGame: string} | null} In case that was a slip. */
  #typedOver = null;

  /** @param {BeePage} page */
  constructor(page) {
    this.page = page;
    this.vocabulary = new Vocabulary(() => page.render());
  }

  /** @returns {string[]} */
  get typed() {
    return typedLetters(this.page.position);
  }

  /**
   * The same puzzle's last answer stands in for a moment, so that ticking a word keeps the focus.
   * @returns {Solution | null}
   */
  get answer() {
    const { job, latest } = this.page;
    return job?.error ? null : (latest?.answer ?? null);
  }

  get revealed() {
    return /** @type {Revealed} */ (this.page.timeline.revealed);
  }

  /** @param {Partial<Revealed>} changes */
  reveal(changes) {
    this.page.timeline.reveal(changes);
  }

  /** For another puzzle. */
  startAfresh() {
    this.heldGroups = null;
    this.search = "";
    this.note = null;
  }

  /**
   * Other letters are another puzzle, so what was found or revealed stays with the old ones.
   * @param {string} letters
   * @param {string} [gesture]
   */
  setLetters(letters, gesture = "letters") {
    const { position, timeline } = this.page;
    const hive = hiveOf({ letters });
    const hasProgress =
      position.found.length > 0 || position.official || Object.values(this.revealed).some(Boolean);
    if (hive === hiveOf(position)) return this.page.update({ letters }, gesture);

    const left = this.#typedOver?.nextGame === timeline.gameId ? this.#typedOver : null;
    const earlier =
      left?.hive === hive && timeline.recent.find(({ game }) => game.text === left.text);
    if (earlier && typedLetters(earlier.position)[0] === typedLetters({ letters })[0]) {
      timeline.reopen(earlier.game);
      toast("The same letters: your words are back");
      return;
    }
    // Until all the letters are there, this may be a slip, so the saved game keeps its place.
    const isWhole = hive.length === HIVE_SIZE;
    const next = { letters, found: [], official: "" };
    if (hasProgress) {
      const { text } = timeline;
      if (isWhole) timeline.start(next, gesture);
      else timeline.sketch(next, gesture);
      this.#typedOver = { text, hive: hiveOf(position), nextGame: timeline.gameId };
    } else if (left && !isWhole) {
      timeline.adjust(next, gesture);
    } else {
      timeline.update(next, gesture);
    }
    if (isWhole && (hasProgress || left)) toast("Your last puzzle is in Recent games");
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
    const pasted = await page.engine.solve({
      task: "read-paste",
      text,
      kind,
      letters: page.position.letters,
      // Hints that the solver has refused must not stand in the way of a paste.
      official: page.job?.error ? "" : page.position.official,
      refused: this.vocabulary.within(this.typed.join("")).refused,
    });
    const { letters, official, found = [] } = pasted;
    if (letters) this.setLetters(letters);
    const base = page.position;
    const merged = [...new Set([...base.found, ...found])];
    const added = merged.slice(base.found.length);
    this.heldGroups = null;
    page.update({ ...base, found: merged, official: official ?? base.official });
    return { ...pasted, added, allowed: found.length };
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
      const {
        added,
        allowed,
        note,
        official,
        other_letters: otherLetters,
      } = await this.read(text, kind);
      const warning = note ?? (allowed && !added.length ? "You have that already." : "");
      const what = added.length === 1 ? added[0].toUpperCase() : count(added.length, "word");
      const news = official ? "Added the official hints." : added.length ? `Added ${what}.` : "";
      const said = `${news} ${warning}`.trim();
      this.note = said ? { text: said, isWarning: warning !== "", otherLetters } : null;
      used = allowed > 0 || !note;
    } catch (error) {
      this.note = { text: reasonOf(error), isWarning: true };
    }
    if (this.note) announce(this.note.text);
    // The page may be scrolled away from it, or a phone's keyboard may stand over it.
    requestAnimationFrame(() => region("adding").scrollIntoView({ block: "nearest" }));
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
    /** @param {string} word */
    const of = (word) => {
      const known = job.answer?.definitions;
      if (!known) return job.error ? undefined : null;
      return Object.hasOwn(known, word) ? known[word] : undefined;
    };
    /** @param {string} word */
    const clueTo = (word) => job.answer?.clues[word];
    return { of, clueTo, problem: job.error && this.page.answered(() => null, job) };
  }
}
