/** Which game an address opens: a link's, this tab's own, or the one that was played last. */
import { release } from "../release.js";
import { notify } from "../ui/notices.js";
import { isBeingPlayed, isFromAnEarlierDay, today } from "./days.js";
import { LinkError } from "./link.js";

/** @import {Session} from "./records.js" */

/** @typedef {{session: Session, isLink?: boolean}} Opened */

/**
 * What a tab notes in its entry of the browser's history.
 * @typedef {object} Memory
 * @property {string} text
 * @property {string} gameId
 * @property {string} day When this tab last showed a change.
 * @property {Map<string, import("./slots.js").Draft>} drafts
 * @property {import("./store.js").Unsaved} unsaved
 */

/** @template Position */
export class Arrival {
  #address;
  #format;
  #slots;

  /**
   * @param {import("./format.js").Format<Position>} format
   * @param {import("./slots.js").Slots<Position>} slots
   * @param {import("./address.js").Address<Position, Memory>} address
   */
  constructor(format, slots, address) {
    this.#format = format;
    this.#slots = slots;
    this.#address = address;
  }

  /** @returns {Opened | null} Null for a damaged link, which is reported. */
  onLoad() {
    const { memory } = this.#address;
    if (!memory) return this.#openAddress();
    const position = this.#format.read(memory.text);
    this.#slots.restore(memory.drafts, memory.unsaved);
    const session = this.#slots.at(this.#format.slot(position));
    return session ? { session: this.afterNight(session, memory.day) } : this.#openLink(position);
  }

  /**
   * A link to this same page has been followed, or Back or Forward has crossed one.
   * @returns {Opened | null}
   */
  onHistoryMove() {
    const { memory } = this.#address;
    if (!memory) return this.#openAddress();
    const position = this.#format.read(memory.text);
    const session = this.#slots.at(this.#format.slot(position));
    return session?.game.id === memory.gameId ? { session } : this.#openLink(position);
  }

  /** @returns {Opened | null} */
  #openAddress() {
    const address = this.#address;
    let position;
    try {
      position = address.read();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      notify("link", `This link can’t be opened: ${error.message}.`, { problem: true });
      return null;
    }
    if (address.isFromVersion1 && this.#slots.store.hasCopied(location.hash.slice(1))) {
      return { session: this.#slots.enter(position) };
    }
    if (address.isBare || this.#isBookmark(position)) return { session: this.lastPlayed(position) };
    return this.#openLink(position);
  }

  /** @param {Position} position */
  #openLink(position) {
    const [open, ...others] = this.#format.parts(position);
    if (this.#format.holdsOtherModes(position)) for (const part of others) this.#slots.link(part);
    return { session: this.#slots.link(open), isLink: true };
  }

  /**
   * The session that a page opens with when no link says otherwise.
   * @param {Position} empty The page's own empty board.
   */
  lastPlayed(empty) {
    const format = this.#format;
    const games = this.#slots.store.current;
    const hasNoVariantOfItsOwn = format.page(empty).folder !== release.page;
    // In version 1 a game's one page opened whichever variant was played last.
    const isFromVersion1 = games[0]?.lastDay === null;
    const takesAny = this.#address.isGamesPage && (hasNoVariantOfItsOwn || isFromVersion1);
    const last = games.find(
      ({ text }) => takesAny || format.variant(format.read(text)) === format.variant(empty),
    );
    if (!last) return this.#slots.enter(empty);
    const position = format.read(last.text);
    const isEarlier = format.isDaily && last.lastDay !== null && last.lastDay < today();
    return this.#slots.enter(isEarlier ? format.blank(position) : position);
  }

  /**
   * Whether a link holds the player's own settings and nothing else. The address of their empty
   * board does, so a bookmark of the page will, and it must not hide the game in progress.
   * @param {Position} position
   */
  #isBookmark(position) {
    const format = this.#format;
    const [text, blank] = [format.write(position), format.blank(position)];
    const isMine = text === format.write(this.#slots.withMySettings(blank));
    return isMine && text !== format.write(blank) && !format.holdsOtherModes(position);
  }

  /**
   * The session for a tab that may have been left overnight.
   * @param {Session} session What it would show on the same day.
   * @param {string} day When it last showed a change.
   */
  afterNight(session, day) {
    const slots = this.#slots;
    const { game } = session;
    const format = this.#format;
    const position = format.read(game.text);
    const kind = slots.drafts.get(format.slot(position))?.kind;
    // An old game in a draft is there because the player asked for it.
    const isDue = day < today() || (!kind && slots.isPastItsDay(game));
    if (!format.isDaily || !isDue || kind === "unsaved") return session;
    if (kind !== "placeholder") {
      const isInPlay = format.isMainMode(position)
        ? !isFromAnEarlierDay(game)
        : game.lastDay === null || game.lastDay === today() || isBeingPlayed(game);
      if (isInPlay) return session;
    }
    for (const [slot, draft] of slots.drafts)
      if (draft.kind !== "unsaved") slots.drafts.delete(slot);
    return slots.enter(format.blank(position));
  }
}
