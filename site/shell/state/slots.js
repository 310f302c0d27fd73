/** The game that each slot holds in this tab: the saved one, unless a draft stands in front of it. */
import { isEmbedded } from "../release.js";
import { isFromAnEarlierDay } from "./days.js";
import { distinct, isAlike } from "./records.js";
import { succeeding } from "./steps.js";
import { Store } from "./store.js";

/** @import {SavedGame, Session} from "./records.js" */

/**
 * A session that is not saved. A "placeholder" is a board that nobody has touched, which gives way
 * to any game that is saved. A "link" waits for its first edit, and an "unsaved" one for room.
 * `since` is the order that a save would have had when the draft was made, and `hides` is that
 * of the game that was saved then.
 * @typedef {Session & {kind: "placeholder" | "link" | "unsaved", since: number, hides?: number}} Draft
 */

/** @template Position */
export class Slots {
  /** @type {Map<string, Draft>} */
  drafts = new Map();
  #format;

  /** @param {import("./format.js").Format<Position>} format */
  constructor(format) {
    this.#format = format;
    this.store = new Store(format);
  }

  /**
   * @param {string} slot
   * @returns {Session | null}
   */
  at(slot) {
    const saved = this.store.session(slot);
    const draft = this.drafts.get(slot);
    if (draft && saved && this.#givesWay(draft, saved.game)) this.drafts.delete(slot);
    return this.drafts.get(slot) ?? saved;
  }

  /**
   * @param {Draft} draft
   * @param {SavedGame} saved
   */
  #givesWay({ kind, game, hides }, saved) {
    if (saved.order === hides || this.isPastItsDay(saved)) return false;
    return kind === "placeholder" || (kind === "link" && saved.id === game.id);
  }

  /**
   * A game's position under the settings that hold for it.
   * @param {SavedGame} game
   */
  positionOf({ text, hasOwnSettings }) {
    const position = this.#format.read(text);
    return hasOwnSettings ? position : this.withMySettings(position);
  }

  /** @param {Position} position */
  withMySettings(position) {
    return this.#format.withSettings(position, this.store.settings);
  }

  /**
   * A game at exactly this position. Settings that are not the player's become its own.
   * @param {Position} position
   * @param {SavedGame} [earlier] A recent game to carry on from. Its id may be in use, so it gets another.
   * @returns {SavedGame}
   */
  gameAt(position, earlier) {
    const game = this.#format.newGame(position);
    const hasOwnSettings = !this.#format.hasSettings(position, this.store.settings);
    return { ...game, ...earlier, id: game.id, hasOwnSettings };
  }

  /**
   * Whether it is a daily game of an earlier day.
   * @param {SavedGame} game
   */
  isPastItsDay(game) {
    return isFromAnEarlierDay(game) && this.#format.label(this.#format.read(game.text)).isDaily;
  }

  /**
   * The session to show on coming to a slot.
   * @param {Position} empty What the slot starts with if it has no game.
   * @returns {Session}
   */
  enter(empty) {
    const slot = this.#format.slot(empty);
    const found = this.at(slot);
    const own = found && (this.drafts.has(slot) || !this.isPastItsDay(found.game)) ? found : null;
    const position = own ? this.positionOf(own.game) : this.withMySettings(empty);
    const lastPlayed = own && (this.drafts.get(slot)?.since ?? own.game.order);
    const lent = this.#borrow(position, lastPlayed ?? -Infinity);
    if (lent) return this.hold("placeholder", succeeding(own, this.gameAt(lent)));
    return own ?? this.hold("placeholder", succeeding(null, this.gameAt(position)));
  }

  /** @param {string} open The slot on the board. */
  dropPlaceholdersBeside(open) {
    for (const [slot, { kind }] of this.drafts) {
      if (kind === "placeholder" && slot !== open) this.drafts.delete(slot);
    }
  }

  /**
   * @param {Position} to
   * @param {number} order When it was last played.
   */
  #borrow(to, order) {
    const format = this.#format;
    const saved = this.store.current.filter(
      (game) => !this.drafts.has(this.slotOf(game)) && !this.isPastItsDay(game),
    );
    return [
      ...[...this.drafts.values()].map(({ game, since }) => ({ ...game, order: since })),
      ...saved,
    ]
      .filter((game) => game.summary && game.order > order)
      .map((game) => this.positionOf(game))
      .filter((from) => format.variant(from) === format.variant(to))
      .map((from) => format.lend?.(from, to))
      .find(Boolean);
  }

  /**
   * The session to show for a link. A game that the player already has comes back whole.
   * @param {Position} position
   * @returns {Session}
   */
  link(position) {
    const format = this.#format;
    const text = format.write(position);
    // A host's settings are the only ones that an embedded page has, so they outlast New.
    if (isEmbedded) this.store.changeSettings(format.settings(position));
    const slot = format.slot(position);
    const own = [this.at(slot), this.store.session(slot)].find(
      (session) => session && format.write(this.positionOf(session.game)) === text,
    );
    // An empty board is no game of its own, so yesterday's does not pass for it.
    if (own && (own.game.summary || !this.isPastItsDay(own.game))) return this.resume(own);
    const earlier = [...this.store.current, ...this.store.recent].find(
      (game) => game.summary && game.text === text && !this.isPastItsDay(game),
    );
    return this.hold("link", succeeding(this.at(slot), this.gameAt(position, earlier)));
  }

  /** @param {Session} session A slot's own, to be shown even if its day is past. */
  resume(session) {
    const slot = this.slotOf(session.game);
    if (this.drafts.get(slot) === session) return session;
    this.#dropDraft(slot);
    return this.isPastItsDay(session.game) ? this.#keepAs("link", session) : session;
  }

  /**
   * Stand a session in front of its slot's saved one, without saving.
   * @param {Draft["kind"]} kind
   * @param {Session} session
   */
  hold(kind, session) {
    const slot = this.slotOf(session.game);
    this.#dropDraft(slot);
    return this.#keepAs(kind, session);
  }

  /**
   * @param {Draft["kind"]} kind
   * @param {Session} session
   */
  #keepAs(kind, session) {
    const slot = this.slotOf(session.game);
    const hides = this.store.session(slot)?.game.order;
    const draft = { ...session, kind, since: this.store.nextOrder, hides };
    this.drafts.set(slot, draft);
    return draft;
  }

  /**
   * Save a session, or failing that keep it in this tab.
   * @param {Session} session
   * @returns {Session}
   */
  save({ game, past, future }) {
    const slot = this.slotOf(game);
    const draft = this.drafts.get(slot);
    const isDisplaced = draft && draft.kind !== "placeholder" && draft.game.id !== game.id;
    const saved = this.store.save({ game, past, future }, isDisplaced ? [draft.game] : []);
    if (!saved) return this.#keepAs("unsaved", { game, past, future });
    this.drafts.delete(slot);
    // There is room again, perhaps for the other slots too.
    for (const [other, { kind, ...waiting }] of this.drafts) {
      if (kind === "unsaved" && this.store.save(waiting, [])) this.drafts.delete(other);
    }
    return this.#rewriteUnderSettings(saved);
  }

  /**
   * Take back what this tab held before a reload.
   * @param {Map<string, Draft>} drafts
   * @param {import("./store.js").Unsaved} unsaved
   */
  restore(drafts, unsaved) {
    this.drafts = drafts;
    this.store.restore(
      unsaved,
      [...drafts.values()].filter(({ kind }) => kind === "unsaved"),
    );
  }

  /** @param {import("./records.js").Values} changes */
  changeSettings(changes) {
    if (!this.store.changeSettings(changes)) return;
    for (const game of this.store.current) {
      const session = this.store.session(this.slotOf(game));
      if (session && !this.isPastItsDay(game)) this.#rewriteUnderSettings(session);
    }
  }

  /** @param {Session} session The launcher links to its text, which must not bring old settings. */
  #rewriteUnderSettings(session) {
    const text = this.#format.write(this.positionOf(session.game));
    const rewritten = { ...session, game: { ...session.game, text } };
    if (text !== session.game.text) this.store.overwrite(rewritten);
    return rewritten;
  }

  /** @param {string} slot */
  #dropDraft(slot) {
    const draft = this.drafts.get(slot);
    if (draft?.kind === "unsaved") this.store.holdAsRecent(draft.game);
    this.drafts.delete(slot);
  }

  /**
   * Every game that the player has besides this one, the last played first.
   * @param {SavedGame} shown
   */
  otherThan(shown) {
    const drafts = [...this.drafts.values()].flatMap(({ kind, game }) =>
      kind === "placeholder" ? [] : [game],
    );
    const others = distinct([...this.store.current, ...this.store.recent]).sort(
      (one, other) => other.order - one.order,
    );
    return distinct([...drafts, ...others]).filter((game) => !isAlike(shown)(game));
  }

  /** @param {SavedGame} game */
  slotOf({ text }) {
    return this.#format.slot(this.#format.read(text));
  }
}
