/** The face of a playing card, in a four-colour deck. */
import { html } from "lit-html";

/** @type {Record<string, string>} */
const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @type {Record<string, {sign: string, name: string}>} The selector keeps phones from drawing emoji. */
export const SUITS = {
  s: { sign: "♠\ufe0e", name: "spades" },
  h: { sign: "♥\ufe0e", name: "hearts" },
  d: { sign: "♦\ufe0e", name: "diamonds" },
  c: { sign: "♣\ufe0e", name: "clubs" },
};

/** @param {string} rank */
export function rankLabel(rank) {
  return rank === "T" ? "10" : rank;
}

/**
 * What a screen reader says.
 * @param {string} card A rank, and perhaps a suit: "T", "Ah".
 */
export function cardName([rank = "", suit = ""]) {
  const name = RANK_NAMES[rank] ?? rank;
  return SUITS[suit] ? `${name} of ${SUITS[suit].name}` : name;
}

/**
 * Its size follows `--card-width`.
 * @param {string} card A rank, and perhaps a suit; or nothing, for an empty place.
 */
export function cardFace(card) {
  if (!card) return html`<span class="playing-card empty" aria-hidden="true"></span>`;
  const [rank = "", suit = ""] = card;
  return html`<span class="playing-card" data-suit=${suit} role="img" aria-label=${cardName(card)}>
    <span>${rankLabel(rank)}</span>${SUITS[suit] && html`<span>${SUITS[suit].sign}</span>`}
  </span>`;
}
