/** What is being edited, and what picking, typing and painting do to the position. */
import { toast } from "../../shell/ui/notices.js";
import { pickedCards, unfinishedSeat } from "./position.js";

/** @typedef {number | "board" | "dead"} Place A seat, or a pile of cards. */

/**
 * What the solver makes of a player's text.
 * @typedef {{text: string, cards: string[], combos: number, share: number, grid: number[]}} Reading
 */

const TYPING_PAUSE_MS = 450;

export class Editor {
  /** @type {Place} */
  place = 0;
  /** The position as of the last edit or drawing. */
  #known = "";
  /** @type {"cards" | "range" | null} Null leaves it to the text. */
  #tool = null;
  #isRange = false;
  /** @type {{key: string, text: string, timer: number, commit: () => void} | null} */
  #draft = null;

  /** @param {import("./position.js").PokerPage} page */
  constructor(page) {
    this.page = page;
  }

  /** Call it before drawing. After a link or an undo, the next card should go where one is due. */
  followPosition() {
    const { position, timeline } = this.page;
    if (timeline.text === this.#known) return;
    this.#known = timeline.text;
    const due = unfinishedSeat(position);
    const isPainting = this.#tool ? this.#tool === "range" : this.#isRange;
    const { place } = this;
    if (typeof place === "number" ? isPainting && place in position.players : due < 0) return;
    this.#dropDraft();
    this.place = due < 0 ? "board" : due;
    this.#tool = null;
  }

  /**
   * @param {Partial<import("./position.js").Position>} changes
   * @param {string} [gesture]
   */
  update(changes, gesture) {
    this.page.update(changes, gesture);
    this.#known = this.page.timeline.text;
  }

  get seats() {
    return [...this.page.position.players.keys()];
  }

  get tool() {
    if (typeof this.place !== "number") return "cards";
    if (this.#tool) return this.#tool;
    // Text that is unread or unreadable leaves the tool as it was, so typing does not flip it.
    const reading = this.reading(this.place);
    if (pickedCards(this.text(this.place))) this.#isRange = false;
    else if (reading) this.#isRange = reading.combos > 1;
    return this.#isRange ? "range" : "cards";
  }

  /**
   * @param {Place} place
   * @param {"cards" | "range" | null} [tool]
   */
  select(place, tool = null) {
    this.commitDraft();
    this.place = place;
    this.#tool = tool;
    this.page.render();
  }

  /** @param {Place} place */
  text(place) {
    const { position } = this.page;
    return typeof place === "number" ? (position.players[place] ?? "") : position[place];
  }

  /**
   * @param {Place} place
   * @param {string} text
   * @param {string} [gesture]
   */
  write(place, text, gesture) {
    const players = this.page.position.players.map((old, seat) => (seat === place ? text : old));
    this.update(typeof place === "number" ? { players } : { [place]: text }, gesture);
  }

  /**
   * Undefined until the solver has read the text, and null if it cannot.
   * @param {number} seat
   * @returns {Reading | null | undefined}
   */
  reading(seat) {
    const request = { task: "read", players: [this.text(seat)] };
    return this.page.query(`read ${seat}`, request).answer?.players[0];
  }

  /**
   * @param {Place} place
   * @returns {string[]}
   */
  cards(place) {
    const picked = pickedCards(this.text(place));
    if (typeof place === "number") {
      return picked && picked.length <= 2 ? picked : (this.reading(place)?.cards ?? []);
    }
    const request = { task: "read", [place]: this.text(place) };
    return picked ?? this.page.query(`read ${place}`, request).answer?.[place] ?? [];
  }

  /** The cards that are anywhere but in the place being edited. */
  usedElsewhere() {
    /** @type {Place[]} */
    const places = [...this.seats, "board", "dead"];
    return new Set(places.flatMap((place) => (place === this.place ? [] : this.cards(place))));
  }

  /**
   * Add a card to the place being edited, or take it back.
   * @param {string} card
   */
  pick(card) {
    const { place } = this;
    const isSeat = typeof place === "number";
    let cards = this.cards(place);
    if (cards.includes(card)) cards = cards.filter((other) => other !== card);
    else if (isSeat && cards.length === 2) cards = [card];
    else if (place === "board" && cards.length >= 5) return toast("The board is full");
    else cards = [...cards, card];
    this.write(place, cards.join(""));
    if (isSeat && cards.length === 2) this.select("board");
  }

  /** @param {number} count */
  setOpponents(count) {
    if (typeof this.place === "number" && this.place > count) this.select(count);
    const players = Array.from({ length: count + 1 }, (_, seat) => this.text(seat));
    this.update({ players });
  }

  /** @param {number} seat */
  remove(seat) {
    this.update({ players: this.page.position.players.filter((_, other) => other !== seat) });
    this.select(Math.min(seat, this.seats.length - 1));
  }

  /**
   * Half-typed text is seldom valid, so it waits for a pause before it joins the position.
   * @param {string} key Names the field.
   * @param {string} text
   * @param {(text: string, gesture: string) => void} save
   */
  type(key, text, save) {
    if (this.#draft?.key === key) this.#dropDraft();
    else this.commitDraft();
    const timer = window.setTimeout(() => this.commitDraft(), TYPING_PAUSE_MS);
    this.#draft = { key, text, timer, commit: () => save(text, `typing ${key}`) };
  }

  /** @param {string} key */
  draft(key) {
    return this.#draft?.key === key ? this.#draft.text : null;
  }

  commitDraft() {
    const draft = this.#draft;
    this.#dropDraft();
    draft?.commit();
  }

  #dropDraft() {
    clearTimeout(this.#draft?.timer);
    this.#draft = null;
  }
}
