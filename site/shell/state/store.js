/** One game's settings, current games and recent games, as the device holds them at this moment. */
import { release } from "../release.js";
import {
  asRecent,
  isAlike,
  savedRecent,
  savedSession,
  savedSettings,
  sessionPlaces,
} from "./records.js";
import { Version1 } from "./version-1.js";

/** @import {SavedGame, Session, Values} from "./records.js" */

/** @template Position */
export class Store {
  /** @type {Values} Changes that could not be saved. They hold in this tab. */
  unsavedSettings = {};
  /** @type {SavedGame[]} Likewise. */
  #unsavedRecent = [];
  #highestOrder = 0;
  #settings = savedSettings(release.page);
  #recent = savedRecent(release.page);
  #format;
  #version1;

  /** @param {import("./format.js").Format<Position>} format */
  constructor(format) {
    this.#format = format;
    this.#version1 = new Version1(format);
  }

  /** @returns {Values} */
  get settings() {
    const saved = { ...this.#version1.uncopied?.settings, ...this.#settings.load() };
    return { ...saved, ...this.unsavedSettings };
  }

  /** @param {Values} changes */
  changeSettings(changes) {
    this.#migrate();
    const isSaved = this.#settings.save({ ...this.settings, ...changes });
    this.unsavedSettings = isSaved ? {} : { ...this.unsavedSettings, ...changes };
  }

  /**
   * @param {string} slot
   * @returns {Session | null}
   */
  session(slot) {
    const saved = this.#savedSession(slot).load();
    const game = saved?.game ?? this.#uncopied.find((old) => this.#slotOf(old) === slot);
    if (!game) return null;
    this.#highestOrder = Math.max(this.#highestOrder, game.order);
    return { game, past: saved?.past ?? [], future: saved?.future ?? [] };
  }

  /** The game of each slot, the last played first. */
  get current() {
    const slots = new Set([
      ...sessionPlaces().flatMap(({ game, slot }) => (game === release.page ? [slot] : [])),
      ...this.#uncopied.map((game) => this.#slotOf(game)),
    ]);
    const games = [...slots].flatMap((slot) => this.session(slot)?.game ?? []);
    return games.sort((one, other) => other.order - one.order);
  }

  get recent() {
    return [
      ...this.#unsavedRecent,
      ...(this.#recent.load() ?? []),
      ...this.#version1.laterGames,
      ...this.#uncopied,
    ].filter(({ text }) => this.#format.canRead(text));
  }

  /** The time, unless the clock is behind a game that was saved. */
  get nextOrder() {
    return Math.max(Date.now(), this.#highestOrder + 1);
  }

  /**
   * Make this its slot's session. Any other game there goes to the recent games first, and so does
   * this very game if another tab has played it on unseen.
   * @param {Session} session
   * @param {SavedGame[]} displaced Games that were on the board, but never saved.
   * @returns {Session | null} As saved, or null if it could not be.
   */
  save(session, displaced) {
    this.#migrate();
    const { game } = session;
    const there = this.session(this.#slotOf(game))?.game;
    const isKnown = there?.id === game.id && there.order === game.order;
    const leaving = there && !isKnown ? [...displaced, there] : displaced;
    const order = this.nextOrder;
    const shelved = leaving.flatMap((other) => (isAlike(game)(other) ? [] : [{ ...other, order }]));
    const saved = { ...session, game: { ...game, order } };
    if (!this.#shelve(shelved)) {
      this.#savedSession(this.#slotOf(game)).forgo(this.#labelled(saved));
      return null;
    }
    if (!this.overwrite(saved)) return null;
    this.#highestOrder = order;
    if (!isKnown) this.#unshelve(game);
    if (Object.keys(this.unsavedSettings).length) this.changeSettings({});
    return saved;
  }

  /** @param {Session} session */
  overwrite(session) {
    return this.#savedSession(this.#slotOf(session.game)).save(this.#labelled(session));
  }

  /** @param {Session} session */
  #labelled(session) {
    return { ...session, label: this.#format.label(this.#format.read(session.game.text)) };
  }

  /** @param {SavedGame} game It has left the board, and there was no room to save it. */
  holdAsRecent(game) {
    this.#unsavedRecent = asRecent([game, ...this.#unsavedRecent]);
  }

  /** @param {SavedGame[]} games */
  #shelve(games) {
    const added = asRecent([...games, ...this.#unsavedRecent]);
    if (!added.length) return true;
    const isSaved = this.#recent.save(asRecent([...added, ...(this.#recent.load() ?? [])]));
    this.#unsavedRecent = isSaved ? [] : added;
    return isSaved;
  }

  /** @param {SavedGame} game It is on the board again. */
  #unshelve(game) {
    const recent = this.#recent.load() ?? [];
    const others = recent.filter((other) => !isAlike(game)(other));
    if (others.length < recent.length) this.#recent.save(others);
  }

  /** Version 1's games are read where they are until the first save, which copies them. */
  #migrate() {
    const old = this.#version1.uncopied;
    if (!old) return;
    const areCopied = old.games.every((game) => {
      const there = this.#savedSession(this.#slotOf(game)).load()?.game;
      if (!there) return this.overwrite({ game, past: [], future: [] });
      return there.id === game.id || this.#shelve([game]);
    });
    const hasSettings = Object.keys(old.settings).length > 0;
    if (areCopied && (!hasSettings || this.#settings.save(this.settings))) {
      this.#version1.noteCopied();
    }
  }

  get #uncopied() {
    return this.#version1.uncopied?.games ?? [];
  }

  /** @param {SavedGame} game */
  #slotOf({ text }) {
    return this.#format.slot(this.#format.read(text));
  }

  /** @param {string} slot */
  #savedSession(slot) {
    return savedSession(release.page, slot, (text) => {
      if (this.#format.slot(this.#format.read(text)) !== slot) throw new TypeError("misplaced");
    });
  }
}
