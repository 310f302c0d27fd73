/** The clue that the player is entering: its text, and how it joins the position. */
import { InputError } from "../../shell/engine/fault.js";
import { region } from "../../shell/ui/region.js";
import { cluesRequest, isDistance } from "./position.js";

/** @typedef {import("./position.js").Clue} Clue */

export class Entry {
  country = "";
  distance = "";
  problem = "";
  /** Whether the list of completions is open, and its chosen row. */
  completing = false;
  highlighted = -1;
  /** @type {{index: number, position: string} | null} */
  #editing = null;
  #checking = false;

  /** @param {import("./position.js").GloblePage} page */
  constructor(page) {
    this.page = page;
  }

  /** The clue that the entry will replace, if any. Any change of position ends the edit. */
  get editing() {
    return this.#editing?.position === this.page.timeline.text ? this.#editing.index : null;
  }

  /** What an empty country field stands for. */
  get suggested() {
    const { position, answer } = this.page;
    const offered = position.practice === null && this.editing === null;
    return (offered && answer?.suggestions?.[0]?.guess) || "";
  }

  /** @param {Partial<Pick<Entry, "country" | "distance" | "problem" | "completing" | "highlighted">>} changes */
  set(changes) {
    Object.assign(this, { problem: "", highlighted: -1 }, changes);
    this.page.render();
  }

  clear() {
    this.#editing = null;
    this.set({ country: "", distance: "", completing: false });
  }

  /**
   * Take a country from a list, and move on to its distance.
   * @param {string} country
   */
  choose(country) {
    this.set({ country, completing: false });
    if (this.page.position.practice === null) focusField("distance");
    else this.submit();
    showAdvice();
  }

  /** @param {number} index */
  edit(index) {
    const { country, reply } = this.page.position.clues[index];
    this.#editing = { index, position: this.page.timeline.text };
    this.set({ country, distance: isDistance(reply) ? reply : "", completing: false });
    focusField(this.page.job?.error ? "country" : "distance");
    showAdvice();
  }

  /** @param {number} index */
  remove(index) {
    this.page.update({ clues: this.page.position.clues.toSpliced(index, 1) });
    this.clear();
  }

  /**
   * @param {string} [word] The game's reply, when it is not the typed distance.
   * @param {string} [detail]
   */
  async submit(word = "", detail = "") {
    const { page, editing } = this;
    const { position, engine, timeline } = page;
    const country = this.country.trim() || this.suggested;
    const isPractice = position.practice !== null;
    const reply = isPractice ? "" : word || this.distance.trim();
    if (this.#checking) return;
    showAdvice();
    if (!country) return this.#ask("country", "Which country did you guess?");
    if (!isPractice && !reply && !detail) {
      return this.#ask("distance", "Add the distance, or tap what the game said.");
    }
    const index = editing ?? position.clues.length;
    const clue = { country, reply, detail };
    // While the engine loads, the text goes in as typed, and is read when the engine is up.
    if (engine.state === "ready") {
      const before = timeline.text;
      const name = await this.#check([...position.clues.slice(0, index), clue]);
      if (!name || timeline.text !== before) return;
      clue.country = name;
    }
    page.update({ clues: position.clues.toSpliced(index, 1, clue) });
    this.clear();
    // A phone's keyboard would hide the answer; at a real one, the next guess can be typed at once.
    if (!document.activeElement?.matches(".entry input")) return;
    if (matchMedia("(pointer: coarse)").matches) region("board").focus({ preventScroll: true });
    else focusField("country");
  }

  /**
   * The proper name of the last clue's country, or null if the solver refuses the clues.
   * @param {Clue[]} clues
   */
  async #check(clues) {
    this.#checking = true;
    try {
      const { position, engine } = this.page;
      const practice = position.practice ?? undefined;
      const request = cluesRequest({ ...position, clues });
      const answer = await engine.solve({ ...request, practice, check: true }, { giveUp: true });
      return answer.clues.at(-1)?.country;
    } catch (error) {
      if (!(error instanceof InputError)) return clues.at(-1)?.country;
      const cause = error.reason.replace(`Guess ${clues.length}: `, "");
      this.set({ problem: cause[0].toUpperCase() + cause.slice(1), completing: false });
      return null;
    } finally {
      this.#checking = false;
    }
  }

  /**
   * @param {"country" | "distance"} field
   * @param {string} question
   */
  #ask(field, question) {
    this.set({ problem: question, completing: false });
    focusField(field);
  }
}

/** What comes of a clue, whether advice or a question, is drawn above the fields. */
function showAdvice() {
  region("advice").scrollIntoView({ block: "nearest" });
}

/** @param {"country" | "distance"} name */
export function focusField(name) {
  document.getElementById(name)?.focus();
}
