/** The daily game's earlier answers: those that the player has brought, and those of their record. */
import { html, nothing } from "lit-html";
import { MAX_LIST_MEGABYTES } from "../../generated/constants.js";
import { FEW_PAST } from "../../generated/wordle/constants.js";
import { wholeRows } from "../../kits/tiles/rows.js";
import { reasonOf } from "../../shell/engine/fault.js";
import { Saved } from "../../shell/state/saved.js";
import { textOf } from "../../shell/ui/controls.js";
import { askForText, openDialog } from "../../shell/ui/dialog.js";
import { chooseFile } from "../../shell/ui/files.js";
import { count, number } from "../../shell/ui/format.js";

/** @import {TilePage} from "../../kits/tiles/page.js" */

const SKIPPED_SHOWN = 40;

export class PastAnswers {
  #saved = new Saved("wordle:past-answers", {
    label: "list of past answers",
    version: 1,
    /** @returns {string[]} */
    read(words) {
      if (!words.every((/** @type {string} */ word) => /^[a-z]{5}$/.test(word)))
        throw new TypeError("damaged");
      return words;
    },
  });
  #brought = this.#saved.load() ?? [];
  #page;

  /** @param {TilePage} page */
  constructor(page) {
    this.#page = page;
    this.#saved.watch(() => {
      this.#brought = this.#saved.load() ?? [];
    });
  }

  /**
   * @param {import("../../kits/tiles/position.js").TilePosition} position
   * @returns {{past?: string[]}}
   */
  keysAt(position) {
    // A practice game's answer is dealt from all the classic words, whatever the daily game has had.
    const isPractice = position.mode === "practice" || position.dealt;
    if (isPractice || !this.#page.view.habits.chosen.usesPast) return {};
    const guesses = wholeRows(position).map(({ word }) => word);
    const past = this.#before(guesses);
    // A few leave the opener as it is, and without them the empty board has its advice at once.
    return past.length >= (guesses.length ? 1 : FEW_PAST) ? { past } : {};
  }

  /** @param {string[]} guesses */
  #before(guesses) {
    return [...new Set([...this.#brought, ...this.#page.view.record.games.answersBefore(guesses)])];
  }

  settings() {
    const known = this.#before([]).length;
    return html`<div class="setting">
        <span>Past answers <small class="note">${known ? number(known) : "none"}</small></span>
        <button class="button" @click=${() => this.#openBox()}>Add past answers</button>
      </div>
      ${known ? this.#page.view.habits.toggle("Make past answers unlikely", "usesPast") : nothing}`;
  }

  #openBox() {
    const state = {
      text: "",
      outcome: "",
      problem: "",
      skipped: /** @type {string[]} */ ([]),
      busy: false,
    };
    openDialog("Past answers", ({ redraw }) => {
      /** @param {() => Promise<string>} getText */
      const add = async (getText) => {
        Object.assign(state, { outcome: "Reading…", problem: "", skipped: [], busy: true });
        redraw();
        try {
          const { past, skipped, reason } = await this.#read(await getText());
          this.#keep([...new Set([...this.#brought, ...past])]);
          const outcome = `${reason} Your list now has ${number(this.#brought.length)}.`;
          Object.assign(state, { text: "", outcome, skipped });
        } catch (error) {
          Object.assign(state, { outcome: "", problem: reasonOf(error) });
        }
        state.busy = false;
        redraw();
      };
      /** @param {Event} event */
      const type = (event) => {
        state.text = textOf(event);
        redraw();
      };
      return html`<div class="stack">
        <label class="field">
          <span>Copy the whole of any page that lists Wordle’s past answers, and paste it here.</span>
          <textarea rows="4" autocapitalize="off" spellcheck="false" .value=${state.text} @input=${type}></textarea>
        </label>
        <div class="actions">
          <button class="button primary" ?disabled=${state.busy || !state.text.trim()} @click=${() => add(async () => state.text)}>Add them</button>
          <button class="button" ?disabled=${state.busy} @click=${() => chooseFile((file) => add(() => this.#textOf(file)))}>Load a file</button>
          ${this.#brought.length ? html`<button class="link" @click=${() => this.#edit(redraw)}>Edit my list</button>` : nothing}
        </div>
        ${state.problem ? html`<p class="problem" role="alert">${state.problem}</p>` : nothing}
        <p role="status">${state.outcome}</p>
        <p class="note">${skippedText(state.skipped) || "They stay on this device. Each game that you finish here adds its answer."}</p>
      </div>`;
    });
  }

  /** @param {() => void} afterwards */
  #edit(afterwards) {
    const text = this.#brought.join(" ").toUpperCase();
    askForText({
      title: "My past answers",
      label: `${count(this.#brought.length, "answer")}, without those of your record. Delete them all to forget them.`,
      field: (onInput) =>
        html`<textarea rows="9" autocapitalize="characters" spellcheck="false" .value=${text} @input=${onInput}></textarea>`,
      action: "Save the list",
      submit: async (edited) => {
        this.#keep((await this.#read(edited.split(/[\s,]+/).filter(Boolean))).past);
        afterwards();
      },
      text,
    });
  }

  /** @param {string | string[]} past */
  #read(past) {
    return this.#page.engine.solve({ task: "archive", past }, { giveUp: true });
  }

  /** @param {File} file */
  async #textOf(file) {
    if (file.size > MAX_LIST_MEGABYTES * 2 ** 20) {
      throw new Error(`${file.name} is larger than ${MAX_LIST_MEGABYTES} MB.`);
    }
    return this.#page.engine.readText(new Uint8Array(await file.arrayBuffer()));
  }

  /** @param {string[]} words */
  #keep(words) {
    this.#brought = words;
    this.#saved.save(words);
    this.#page.render();
  }
}

/** @param {string[]} skipped */
function skippedText(skipped) {
  const words = skipped.slice(0, SKIPPED_SHOWN).join(", ").toUpperCase();
  return words && `Taken for prose or dates: ${words}${skipped.length > SKIPPED_SHOWN ? "…" : "."}`;
}
