/** Which game a player comes back to. */
import { release } from "../release.js";
import { today } from "./days.js";

/** @import {Session} from "./records.js" */

/** @template Position */
export class Arrival {
  #format;
  #slots;

  /**
   * @param {import("./format.js").Format<Position>} format
   * @param {import("./slots.js").Slots<Position>} slots
   */
  constructor(format, slots) {
    this.#format = format;
    this.#slots = slots;
  }

  /**
   * The session that a page opens with when no link says otherwise.
   * @param {Position} empty The page's own empty board.
   * @param {boolean} isGamesPage
   */
  lastPlayed(empty, isGamesPage) {
    const format = this.#format;
    const games = this.#slots.store.current;
    const hasNoVariantOfItsOwn = format.page(empty).folder !== release.page;
    // In version 1 a game's one page opened whichever variant was played last.
    const isFromVersion1 = games[0]?.lastDay === null;
    const takesAny = isGamesPage && (hasNoVariantOfItsOwn || isFromVersion1);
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
  isBookmark(position) {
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
    if (!this.#format.isDaily || day >= today()) return session;
    const kind = slots.drafts.get(slots.slotOf(game))?.kind;
    const isUndated = game.lastDay === null && kind !== "placeholder";
    if (isUndated || kind === "unsaved" || game.lastDay === today()) return session;
    for (const [slot, draft] of slots.drafts)
      if (draft.kind !== "unsaved") slots.drafts.delete(slot);
    return slots.enter(this.#format.blank(this.#format.read(game.text)));
  }
}
