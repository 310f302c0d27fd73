/** Version 1 saved one text, which held the settings and the game of every mode. */
import { release } from "../release.js";
import { VERSION } from "./records.js";
import { Saved } from "./saved.js";

/** @import {SavedGame, Values} from "./records.js" */

/**
 * That text stays where it is, because a tab of that release may still be writing it.
 * @template Position
 */
export class Version1 {
  #format;
  #position;
  /** @type {Saved<string>} The text as it was when its games were copied. */
  #copied = new Saved(`${release.page}:migrated`, {
    label: "game",
    version: VERSION,
    read: String,
  });

  /** @param {import("./format.js").Format<Position>} format */
  constructor(format) {
    this.#format = format;
    this.#position = new Saved(`${release.page}:position`, {
      label: "game",
      version: 1,
      read: (text) => ({ text: text.trim(), position: format.read(text) }),
    });
  }

  /** @returns {{games: SavedGame[], settings: Values} | null} Null once they have been copied. */
  get uncopied() {
    if (this.#copied.load() !== null) return null;
    const parts = this.#parts;
    return {
      games: this.#games,
      settings: Object.assign({}, ...parts.map((part) => this.#format.settings(part)).reverse()),
    };
  }

  /** What a tab of that release has played since the copy was made. */
  get laterGames() {
    const copied = this.#copied.load();
    return copied === null || copied === this.#position.load()?.text ? [] : this.#games;
  }

  /** @param {string} text */
  isCopied(text) {
    return text === this.#copied.load();
  }

  noteCopied() {
    this.#copied.save(this.#position.load()?.text ?? "");
  }

  get #parts() {
    const saved = this.#position.load();
    return saved ? this.#format.parts(saved.position) : [];
  }

  /** The open mode's counts as the last played. */
  get #games() {
    return this.#parts.map((part, index) => ({
      ...this.#format.newGame(part),
      // A tab of that release may change the text, and it is then another game.
      id: this.#format.write(part),
      order: -index,
    }));
  }
}
