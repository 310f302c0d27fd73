/** The cards on the table, and the keys that enter them. */
import { html, nothing } from "lit-html";
import { VALUES } from "../../generated/blackjack/constants.js";
import { cardFace, rankLabel } from "../../kits/cards/card.js";
import { icon } from "../../shell/ui/icons.js";
import { isComplete, splitHands } from "./position.js";

/** @typedef {import("./round.js").Round} Round */

const SEEN_SHOWN = 6;

/**
 * @param {Iterable<string>} cards
 * @param {number} places How many to draw, with outlines for the missing ones.
 */
export function cardsView(cards, places) {
  const shown = [...cards];
  while (shown.length < places) shown.push("");
  return html`<span class="cards">${shown.map(cardFace)}</span>`;
}

/** @param {Round} round */
export function boardView(round) {
  const { position } = round.page;
  const hands = splitHands(position);
  const title = hands > 1 ? `Your hand ${position.played.length + 1} of ${hands}` : "You";
  return html`<div class="felt">
      ${placeView(round, "dealer", "Dealer", cardsView(position.dealer, 1))}
      ${placeView(round, "hand", title, cardsView(position.hand, 2))}
      ${position.track ? placeView(round, "seen", "Seen", seenView(position.seen)) : nothing}
    </div>
    <p class="eyebrow" id="keys-label">${keysLabel(round)}</p>
    <div class="keys" role="group" aria-labelledby="keys-label">
      ${VALUES.map((rank) => keyView(round, rank))}
    </div>
    <div class="moves">
      ${move(icon("backspace"), () => round.takeBack(), !round.isEmpty || !!position.seen, "Take back a card")}
      ${move("Split", () => round.split(), round.canSplit)}
      ${move(position.waiting ? "Next split hand" : "Next hand", () => round.next(), !round.isEmpty)}
    </div>`;
}

/**
 * @param {Round} round
 * @param {import("./round.js").Place} place
 * @param {string} title
 * @param {unknown} cards
 */
function placeView(round, place, title, cards) {
  return html`<button class="place" data-place=${place} aria-pressed=${round.place === place}
    @click=${() => round.pick(place)}><span class="eyebrow">${title}</span>${cards}</button>`;
}

/** @param {string} seen */
function seenView(seen) {
  if (!seen) return html`<span class="note">Tap here to enter other cards</span>`;
  const earlier = seen.length - SEEN_SHOWN;
  return html`<span class="note">${earlier > 0 ? `${earlier} more` : ""}</span>
    ${cardsView(seen.slice(-SEEN_SHOWN), 0)}`;
}

/** @param {Round} round */
function keysLabel({ place, page, takesCards }) {
  if (!takesCards) return "This hand is finished";
  if (place === "hand") return isComplete(page.position) ? "I drew…" : "I was dealt…";
  return place === "dealer" ? "The dealer shows…" : "I also saw…";
}

/**
 * @param {Round} round
 * @param {string} rank
 */
function keyView(round, rank) {
  const isTen = rank === "T";
  return html`<button aria-disabled=${!round.takesCards} @click=${() => round.add(rank)}>
    ${rankLabel(rank)}${isTen ? html` <small>J Q K</small>` : nothing}
  </button>`;
}

/**
 * A button with nothing to do stays focusable, so that the keyboard does not lose its place.
 * @param {unknown} content
 * @param {() => void} action
 * @param {boolean} enabled
 * @param {string} [label]
 */
export function move(content, action, enabled, label) {
  return html`<button class="button" aria-label=${label ?? nothing} aria-disabled=${!enabled}
    @click=${() => enabled && action()}>${content}</button>`;
}
