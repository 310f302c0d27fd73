/** The game on the board, and everything that changes it: edits, undo, links, modes and other tabs. */
import { dismiss, notify, toast } from "../ui/notices.js";
import { Address } from "./address.js";
import { Arrival } from "./arrival.js";
import { today } from "./days.js";
import { Format } from "./format.js";
import { LinkError } from "./link.js";
import { onSavedChange } from "./saved.js";
import { Slots } from "./slots.js";
import { stepped, succeeding, withStep } from "./steps.js";

/** @import {SavedGame, Session, Values} from "./records.js" */

/**
 * @typedef {object} Memory
 * @property {string} text
 * @property {string} day When this tab last showed a change.
 * @property {Map<string, import("./slots.js").Draft>} drafts
 * @property {Values} settings Those that could not be saved.
 */

/** @template Position */
export class Timeline {
  /** Who made the last change: this tab's player, another tab, or nobody since it was opened. */
  author = /** @type {"player" | "other tab" | null} */ (null);
  /** The position as a link's fragment. */
  text = "";
  /** @type {string | null} */
  #gesture = null;
  #day = today();
  #onChange = () => {};
  /** @type {Session} */
  #session;
  /** @type {Address<Position, Memory>} */
  #address;
  #arrival;
  #format;
  #slots;

  /**
   * @param {import("./link.js").LinkFormat<Position>} link
   * @param {import("./format.js").Keeping<Position>} keeping
   * @param {() => void} onChange
   */
  constructor(link, keeping, onChange) {
    this.#format = new Format(link, keeping);
    this.#slots = new Slots(this.#format);
    this.#arrival = new Arrival(this.#format, this.#slots);
    this.#address = new Address(this.#format);
    this.position = this.#format.read(this.#address.page.fragment);
    this.#session = succeeding(null, this.#format.newGame(this.position));
    if (!this.#openAddress())
      this.#take(this.#arrival.lastPlayed(this.position, this.#address.isGamesPage));
    this.#onChange = onChange;
    addEventListener("popstate", () => this.#openAddress());
    onSavedChange(() => this.#catchUp());
    for (const type of ["visibilitychange", "focus"]) addEventListener(type, () => this.#catchUp());
  }

  /** Whether this is the main mode, and play has not begun. */
  get isEmpty() {
    return this.#format.isMainMode(this.position) && !this.#format.summary(this.position);
  }

  get canUndo() {
    return this.#session.past.length > 0;
  }

  get canRedo() {
    return this.#session.future.length > 0;
  }

  /** It changes when another game takes the board. */
  get gameId() {
    return this.#session.game.id;
  }

  /** What the player has asked to see in this game. It is saved, but never part of a link. */
  get revealed() {
    return this.#format.revealed(this.#session.game.revealed);
  }

  /** The address to share. */
  get link() {
    return this.linkTo(this.position);
  }

  /** @param {Position} position */
  linkTo(position) {
    return this.#address.linkTo(position);
  }

  /** The variant's page and its empty board, under the settings in force. */
  get blankLink() {
    const format = this.#format;
    const settings = { ...this.#slots.store.settings, ...format.settings(this.position) };
    const { folder, title } = format.page(this.position);
    const fragment = format.write(format.withSettings(format.blank(this.position), settings));
    return { folder, title, fragment };
  }

  /** The player's other games, the last played first. */
  get recent() {
    return this.#slots.otherThan(this.#session.game).map((game) => {
      const position = this.#format.read(game.text);
      return { game, position, label: this.#format.label(position) };
    });
  }

  /** The game to offer on a fresh daily board. */
  get lastGame() {
    if (!this.#format.isDaily || !this.isEmpty) return null;
    const variant = this.#format.variant(this.position);
    const games = this.recent.filter(({ position }) => this.#format.variant(position) === variant);
    const last = (games.find(({ label }) => label.isDaily) ?? games[0])?.game;
    return last?.lastDay && last.lastDay < today() ? last : null;
  }

  /**
   * An edit. A position of another mode or variant becomes a new game there.
   * @param {Position} position
   * @param {string | null} [gesture] Changes in a row with the same name are one step of undo.
   */
  update(position, gesture = null) {
    const format = this.#format;
    const text = format.write(position);
    if (text === this.text) return;
    // Reading it back means that what is on screen is always what the link would restore.
    const next = format.read(text);
    if (format.slot(next) !== this.#slot) return this.#begin(this.#slots.gameAt(next));

    const [before, after] = [format.settings(this.position), format.settings(next)];
    const changed = Object.entries(after).filter(([key, now]) => (before[key] ?? now) !== now);
    if (changed.length) this.#slots.store.changeSettings(Object.fromEntries(changed));
    const resettled = format.withSettings(this.position, { ...before, ...after });
    const isSettingAlone = changed.length > 0 && format.write(resettled) === text;

    let { game, past, future } = this.#session;
    if (!isSettingAlone) {
      if (gesture === null || gesture !== this.#gesture) past = withStep(past, this.text);
      future = [];
    }
    this.#commit({ game: { ...game, text }, past, future });
    this.#gesture = gesture;
  }

  /** @param {Values} changes Undo does not take them back. */
  reveal(changes) {
    const { game } = this.#session;
    const revealed = { ...game.revealed, ...changes };
    this.#commit({ ...this.#session, game: { ...game, text: this.text, revealed } });
  }

  /**
   * A new game, under the player's own settings. The one that it displaces becomes a recent game.
   * @param {Position} position
   * @param {string | null} [gesture]
   */
  start(position, gesture = null) {
    const game = this.#slots.gameAt(this.#slots.withMySettings(position));
    if (game.text === this.text) return;
    this.#begin(game);
    this.#gesture = gesture;
  }

  /** @param {Partial<Position>} changes They turn this variant's empty board into the slot's. */
  switchTo(changes) {
    const format = this.#format;
    const empty = format.read(format.write({ ...format.blank(this.position), ...changes }));
    if (format.slot(empty) === this.#slot) return;
    this.#slots.leave(this.#slot);
    this.#followVariant(empty);
    this.#show(this.#slots.enter(empty));
  }

  /** @param {SavedGame} game One of `recent`. */
  reopen(game) {
    const slots = this.#slots;
    const position = this.#format.read(game.text);
    const slot = slots.slotOf(game);
    this.#followVariant(position);
    const own = [slots.at(slot), slots.store.session(slot)].find(
      (session) => session?.game.id === game.id && session.game.text === game.text,
    );
    if (own) return this.#show(slots.resume(own));
    const again = slots.gameAt(position, game);
    // A look at an earlier day's game leaves today's in its place.
    if (slots.isPastItsDay(game)) this.#show(slots.hold("link", succeeding(slots.at(slot), again)));
    else this.#begin(again);
  }

  undo() {
    this.#step("past");
  }

  redo() {
    this.#step("future");
  }

  /** The solver has found that the player's last edit ended the game. */
  noteOver() {
    const { store } = this.#slots;
    const saved = this.author === "player" ? store.session(this.#slot) : null;
    if (!saved || saved.game.isOver || saved.game.order !== this.#session.game.order) return;
    store.overwrite({ ...saved, game: { ...saved.game, isOver: true } });
  }

  get #slot() {
    return this.#format.slot(this.position);
  }

  /** @param {"past" | "future"} from */
  #step(from) {
    const format = this.#format;
    const session = stepped(this.#session, from);
    if (!session) return;
    const { game } = session;
    if (!format.canRead(game.text) || this.#slots.slotOf(game) !== this.#slot) {
      return this.#commit({ ...this.#session, [from]: [] });
    }
    // Undo takes back moves, and leaves the settings as they are now.
    let position = this.#slots.positionOf(game);
    if (game.id === this.gameId) {
      const settings = { ...format.settings(position), ...format.settings(this.position) };
      position = format.withSettings(position, settings);
    }
    this.#commit({ ...session, game: { ...game, text: format.write(position) } });
  }

  /** @param {SavedGame} game */
  #begin(game) {
    const slot = this.#slots.slotOf(game);
    this.#commit(succeeding(slot === this.#slot ? this.#session : this.#slots.at(slot), game));
  }

  /** @param {Session} session */
  #commit(session) {
    const { game } = session;
    const summary = this.#format.summary(this.#format.read(game.text));
    const day = summary ? (game.day ?? today()) : null;
    const edited = { ...game, summary, day, lastDay: today(), isOver: false };
    this.#show(this.#slots.save({ ...session, game: edited }), "player");
  }

  /**
   * @param {Session} session
   * @param {Timeline<Position>["author"]} [author]
   */
  #show(session, author = null) {
    this.#take(session);
    this.author = author;
    this.#gesture = null;
    this.#day = today();
    dismiss("link");
    const { drafts, store } = this.#slots;
    const memory = { text: this.text, day: this.#day, drafts, settings: store.unsavedSettings };
    this.#address.write(this.position, memory);
    this.#onChange();
  }

  /** @param {Session} session */
  #take(session) {
    const position = this.#slots.positionOf(session.game);
    if (this.#format.slot(position) !== this.#slot && this.text) this.#slots.leave(this.#slot);
    this.#session = session;
    this.position = position;
    this.text = this.#format.write(position);
  }

  /** @param {Position} position */
  #followVariant(position) {
    const format = this.#format;
    if (format.variant(position) !== format.variant(this.position)) this.#address.moveTo(position);
  }

  /** @returns {boolean} Whether the address could be opened. */
  #openAddress() {
    const { memory, isBare } = this.#address;
    if (memory) {
      this.#resume(memory);
      return true;
    }
    let position;
    try {
      position = this.#address.read();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      notify("link", `This link can’t be opened: ${error.message}.`, { problem: true });
      return false;
    }
    if (isBare || this.#arrival.isBookmark(position))
      this.#show(this.#arrival.lastPlayed(position, this.#address.isGamesPage));
    else this.#openLink(position);
    return true;
  }

  /** @param {Position} position */
  #openLink(position) {
    const [open, ...others] = this.#format.parts(position);
    if (this.#format.holdsOtherModes(position)) for (const part of others) this.#slots.link(part);
    const session = this.#slots.link(open);
    this.#show(session);
    if (session.game.hasOwnSettings) toast("This link has its own settings");
  }

  /** @param {Memory} memory What this tab showed before a reload, or before Back or Forward. */
  #resume({ text, day, drafts, settings }) {
    const slots = this.#slots;
    const position = this.#format.read(text);
    if (!this.text) {
      slots.drafts = drafts;
      slots.store.unsavedSettings = settings;
    }
    const session = slots.at(this.#format.slot(position));
    if (session) this.#show(this.#arrival.afterNight(session, day));
    else this.#openLink(position);
  }

  /** Follow what other tabs have saved, and the calendar. */
  #catchUp() {
    const found = this.#slots.at(this.#slot);
    const session = this.#arrival.afterNight(found ?? this.#session, this.#day);
    const { id, order } = this.#session.game;
    const text = this.#format.write(this.#slots.positionOf(session.game));
    if (session.game.id !== id || session.game.order !== order || text !== this.text) {
      this.#show(session, "other tab");
    }
  }
}
