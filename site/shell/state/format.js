/** What the shell knows of a game's positions: their links, and what is a setting, a mode or a game. */
import { gamesPage, release } from "../release.js";
import { LinkError, readLink, writeLink } from "./link.js";

/** @import {LinkFormat} from "./link.js" */
/** @import {Label, SavedGame, Values} from "./records.js" */

/**
 * How a game is kept. Each mode of each variant is a slot, which has one current game.
 * @template Position
 * @template {Values} [Settings=any]
 * @typedef {object} Keeping
 * @property {(position: Position) => string} summary A few words for a list of games, or "" while
 *   there is nothing to lose.
 * @property {boolean} [isDaily] Whether the main mode starts afresh each day.
 * @property {(position: Position) => string} [variant] The link's fields that choose the variant.
 * @property {(position: Position) => string} [mode] One word. The empty link has the main mode.
 * @property {SettingsFormat<Position, Settings>} [settings]
 * @property {Values} [revealed] What a game can reveal, each as it is in a new game.
 * @property {(position: Position) => Position[]} [parts] The position with its open mode alone,
 *   then any games of other modes that it holds, as version 1's positions could.
 * @property {(position: Position, blank: Position) => Position} [embed] The empty board to embed,
 *   if that is not the main mode's.
 * @property {(from: Position, to: Position) => Position | null} [lend] What a mode that holds `to`
 *   should open with, when another mode of the variant has been played since and holds `from`.
 */

/**
 * @template Position
 * @template {Values} Settings
 * @typedef {object} SettingsFormat
 * @property {Settings} defaults
 * @property {(position: Position) => Partial<Settings>} of Those that bear on this position.
 * @property {(position: Position, settings: Settings) => Position} onto
 */

const LONGEST_SUMMARY = 120;

/** @template Position */
export class Format {
  #link;
  #keeping;

  /**
   * @param {LinkFormat<Position>} link
   * @param {Keeping<Position>} keeping
   */
  constructor(link, keeping) {
    this.#link = link;
    this.#keeping = keeping;
    this.isDaily = keeping.isDaily ?? false;
    this.lend = keeping.lend;
  }

  /** @param {string} text */
  read(text) {
    return readLink(this.#link, text);
  }

  /** @param {string} text */
  canRead(text) {
    try {
      this.read(text);
      return true;
    } catch (error) {
      if (error instanceof LinkError) return false;
      throw error;
    }
  }

  /** @param {Position} position Only its open mode is written. */
  write(position) {
    return writeLink(this.#link, this.parts(position)[0]);
  }

  /** @param {Position} position */
  parts(position) {
    return this.#keeping.parts?.(position) ?? [position];
  }

  /** @param {Position} position */
  holdsOtherModes(position) {
    return writeLink(this.#link, position) !== this.write(position);
  }

  /** @param {Position} position */
  variant(position) {
    return this.#keeping.variant?.(position) ?? "";
  }

  /** @param {Position} position */
  slot(position) {
    return `${this.variant(position)}:${this.#mode(position)}`;
  }

  /** @param {Position} position */
  isMainMode(position) {
    return this.#mode(position) === this.#mode(this.read(""));
  }

  /** @param {Position} position */
  #mode(position) {
    return this.#keeping.mode?.(position) ?? "main";
  }

  /**
   * The empty board of the same variant, in the main mode.
   * @param {Position} position
   */
  blank(position) {
    return this.read(this.variant(position));
  }

  /** @param {Position} position */
  toEmbed(position) {
    const blank = this.blank(position);
    return this.#keeping.embed?.(position, blank) ?? blank;
  }

  /** @param {Position} position */
  summary(position) {
    return this.#keeping.summary(position).slice(0, LONGEST_SUMMARY);
  }

  /**
   * The variant's own page, or else the game's.
   * @param {Position} position
   */
  page(position) {
    const variant = this.variant(position);
    const named = release.variants.find(
      ({ fragment }) => this.variant(this.read(fragment)) === variant,
    );
    return named ?? gamesPage();
  }

  /**
   * @param {Position} position
   * @returns {Label}
   */
  label(position) {
    const { folder, title } = this.page(position);
    const isMain = this.isMainMode(position);
    const mode = isMain ? "" : this.#mode(position).replace(/^./, (first) => first.toUpperCase());
    return { folder, title, mode, isDaily: this.isDaily && isMain };
  }

  /**
   * @param {Position} position
   * @returns {Values}
   */
  settings(position) {
    return this.#keeping.settings?.of(position) ?? {};
  }

  /**
   * @param {Position} position
   * @param {Values} values A setting that is missing or unknown takes its default.
   */
  withSettings(position, values) {
    const { settings } = this.#keeping;
    if (!settings) return position;
    const text = this.write(settings.onto(position, laidOver(settings.defaults, values)));
    return this.canRead(text) ? this.read(text) : settings.onto(position, settings.defaults);
  }

  /**
   * @param {Position} position
   * @param {Values} values
   */
  hasSettings(position, values) {
    const wanted = laidOver(this.#keeping.settings?.defaults ?? {}, values);
    return Object.entries(this.settings(position)).every(([key, value]) => wanted[key] === value);
  }

  /** @param {Values} saved */
  revealed(saved) {
    return laidOver(this.#keeping.revealed ?? {}, saved);
  }

  /**
   * @param {Position} position
   * @returns {SavedGame}
   */
  newGame(position) {
    return {
      id: Math.random().toString(36).slice(2),
      text: this.write(position),
      summary: this.summary(position),
      revealed: {},
      hasOwnSettings: false,
      isOver: false,
      day: null,
      lastDay: null,
      order: 0,
    };
  }
}

/**
 * The defaults, but for any that has a value of its own type.
 * @param {Values} defaults
 * @param {Values} values
 * @returns {Values}
 */
function laidOver(defaults, values) {
  return Object.fromEntries(
    Object.entries(defaults).map(([key, usual]) => [
      key,
      typeof values[key] === typeof usual ? values[key] : usual,
    ]),
  );
}
