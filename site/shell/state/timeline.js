/** The game on the board, and what a page can do to it. */
import { pageSignal, whileOpen } from "../lifetime.js";
import { dismiss, toast } from "../ui/notices.js";
import { Address } from "./address.js";
import { Arrival } from "./arrival.js";
import { isFromAnEarlierDay, today } from "./days.js";
import { Format } from "./format.js";
import { onSavedChange } from "./saved.js";
import { Slots } from "./slots.js";
import { stepped, succeeding, withStep } from "./steps.js";

/** @import {SavedGame, Session, Values} from "./records.js" */

/** A tab that stays in front hears no event at midnight. It waits until play has stopped. */
const IDLE_MS = 30 * 60_000;

/** @template Position */
export class Timeline {
  /** Who made the last change: this tab's player, another tab, or nobody since it was opened. */
  author = /** @type {"player" | "other tab" | null} */ (null);
  /** The position as a link's fragment. */
  text = "";
  /** @type {string | null} */
  #gesture = null;
  #open = pageSignal();
  #day = today();
  #onChange = () => {};
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #idleTimer;
  /** @type {Session} */
  #session;
  /** @type {Address<Position, import("./arrival.js").Memory>} */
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
    this.#address = new Address(this.#format);
    this.#arrival = new Arrival(this.#format, this.#slots, this.#address);
    this.position = this.#format.read(this.#address.page.fragment);
    this.#session = succeeding(null, this.#format.newGame(this.position));
    const opened = this.#arrival.onLoad();
    // A damaged link stays in the address until the first edit.
    if (opened) this.#arrive(opened);
    else this.#take(this.#arrival.lastPlayed(this.position));
    this.#onChange = onChange;
    whileOpen("popstate", () => {
      const next = this.#arrival.onHistoryMove();
      if (next) this.#arrive(next);
    });
    onSavedChange(() => this.#catchUp());
    const signal = this.#open;
    for (const type of ["visibilitychange", "focus"]) {
      addEventListener(type, () => this.#catchUp(), { signal });
    }
    signal.addEventListener("abort", () => clearInterval(this.#idleTimer));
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

  /** What a picture of this game left in doubt, as `pictures/on-page.js` revealed it. */
  get doubts() {
    return String(this.#session.game.revealed.doubts ?? "");
  }

  /** Whether a link's settings are in force, and the player's own would change something. */
  get hasOtherSettings() {
    const { hasOwnSettings } = this.#session.game;
    return (
      hasOwnSettings && this.#format.write(this.#slots.withMySettings(this.position)) !== this.text
    );
  }

  useMySettings() {
    this.#amend({ hasOwnSettings: false });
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
    const fragment = format.write(format.withSettings(format.toEmbed(this.position), settings));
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
    return last && isFromAnEarlierDay(last) ? last : null;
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
    if (changed.length) this.#slots.changeSettings(Object.fromEntries(changed));
    const resettled = format.withSettings(this.position, { ...before, ...after });
    const isSettingAlone = changed.length > 0 && format.write(resettled) === text;

    if (isSettingAlone) this.#amend({ text });
    else this.#commit(this.#after(text, gesture));
    this.#gesture = gesture;
  }

  /**
   * A change that is saved only if this game has been saved before, such as the engine's reply.
   * @param {Position} position
   * @param {string} gesture
   */
  adjust(position, gesture) {
    const kind = this.#slots.drafts.get(this.#slot)?.kind;
    if (!kind || kind === "unsaved") return this.update(position, gesture);
    const session = this.#after(this.#format.write(position), gesture);
    const game = { ...session.game, summary: this.#format.summary(position) };
    this.#show(this.#slots.hold(kind, { ...session, game }));
    this.#gesture = gesture;
  }

  /**
   * Like `start`, but the saved game keeps its place until the new one is edited.
   * @param {Position} position
   * @param {string} gesture
   */
  sketch(position, gesture) {
    if (this.#slots.drafts.has(this.#slot)) return this.start(position, gesture);
    const game = this.#slots.gameAt(position);
    this.#show(this.#slots.hold("placeholder", succeeding(this.#session, game)));
    this.#gesture = gesture;
  }

  /** @param {Values} changes Undo does not take them back. */
  reveal(changes) {
    this.#amend({ revealed: { ...this.#session.game.revealed, ...changes } });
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
    this.#slots.dropPlaceholdersBeside(format.slot(empty));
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
    const again = { ...slots.gameAt(position, game), hasOwnSettings: game.hasOwnSettings };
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

  /**
   * The session after a move.
   * @param {string} text
   * @param {string | null} gesture
   * @returns {Session}
   */
  #after(text, gesture) {
    const { game, past } = this.#session;
    const continues = gesture !== null && gesture === this.#gesture;
    return {
      game: { ...game, text },
      past: continues ? past : withStep(past, this.text),
      future: [],
    };
  }

  /** @param {Partial<SavedGame>} changes They are no move, so an old game or a link displaces nothing. */
  #amend(changes) {
    const { game } = this.#session;
    const kind = this.#slots.drafts.get(this.#slot)?.kind;
    const isOnlyLookedAt = this.#slots.isPastItsDay(game) || (kind === "link" && !changes.revealed);
    if (kind === "unsaved" || !isOnlyLookedAt) {
      return this.#commit({ ...this.#session, game: { ...game, text: this.text, ...changes } });
    }
    if (changes.revealed) this.#slots.store.reveal(game, changes.revealed);
    this.#show(this.#slots.hold("link", { ...this.#session, game: { ...game, ...changes } }));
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
    // A timer or a late answer may still call, when the address and `release` are another page's.
    if (this.#open.aborted) return;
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
    if (this.#open.aborted) return;
    this.#take(session);
    this.author = author;
    this.#gesture = null;
    this.#day = today();
    dismiss("link");
    const { drafts, store } = this.#slots;
    const { text, gameId } = this;
    this.#address.write(this.position, {
      text,
      gameId,
      day: this.#day,
      drafts,
      unsaved: store.unsaved,
    });
    clearInterval(this.#idleTimer);
    if (this.#format.isDaily) this.#idleTimer = setInterval(() => this.#catchUp(), IDLE_MS);
    this.#onChange();
  }

  /** @param {Session} session */
  #take(session) {
    const position = this.#slots.positionOf(session.game);
    this.#slots.dropPlaceholdersBeside(this.#format.slot(position));
    this.#session = session;
    this.position = position;
    this.text = this.#format.write(position);
  }

  /** @param {Position} position */
  #followVariant(position) {
    const format = this.#format;
    if (format.variant(position) !== format.variant(this.position)) this.#address.moveTo(position);
  }

  /** @param {import("./arrival.js").Opened} opened */
  #arrive({ session, isLink }) {
    this.#show(session);
    if (isLink && this.hasOtherSettings) toast("This link has its own settings");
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
