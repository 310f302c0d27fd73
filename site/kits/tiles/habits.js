/** How this player likes to be helped. Unlike the settings of a game, none of it goes in a link. */
import { release } from "../../shell/release.js";
import { Saved } from "../../shell/state/saved.js";
import { toggle } from "../../shell/ui/controls.js";

/** @typedef {{noSpoilers: boolean, details: boolean, usesPast: boolean}} Choices */

/** @type {Choices} */
const USUAL = { noSpoilers: false, details: false, usesPast: true };

export class Habits {
  #saved = new Saved(`${release.page}:habits`, {
    label: "choice of help",
    version: 1,
    /** @returns {Choices} */
    read: (value) => ({
      noSpoilers: value.noSpoilers === true,
      details: value.details === true,
      usesPast: value.usesPast !== false,
    }),
  });
  chosen = this.#saved.load() ?? USUAL;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#saved.watch(() => {
      this.chosen = this.#saved.load() ?? USUAL;
    });
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    this.chosen = { ...this.chosen, ...changes };
    this.#saved.save(this.chosen);
    this.#onChange();
  }

  /**
   * @param {string} label
   * @param {keyof Choices} name
   */
  toggle(label, name) {
    return toggle(label, this.chosen[name], (on) => this.change({ [name]: on }));
  }
}
