/** Which game a player comes back to. */
import { release } from "../release.js";
import { isBeingPlayed, isFromAnEarlierDay, today } from "./days.js";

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
