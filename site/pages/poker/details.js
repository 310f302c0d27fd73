/** The cards under the advice: every player's equity, your hand, the next card, the hand classes. */
import { html, nothing } from "lit-html";
import { HANDS, RANKS } from "../../generated/poker/constants.js";
import { cardFace, cardName, rankLabel, SUITS } from "../../kits/cards/card.js";
import { bar, keysOf } from "../../shell/ui/controls.js";
import { count } from "../../shell/ui/format.js";
import { capitalised, digitsOf, plusOrMinus, share } from "./figures.js";
import { seatName } from "./position.js";

/** @import {Equities, HandDraw, PlayerEquity} from "../../generated/poker/types.js" */

/** @param {Equities} answer */
export function detailsView(answer) {
  const [you] = answer.players;
  return [
    equitiesCard(answer),
    handCard(you),
    answer.next_cards.length ? nextCardsCard(answer) : nothing,
    classesCard(answer),
  ];
}

/** @param {string[]} cards */
function faces(cards) {
  return html`<span class="faces">${cards.map(cardFace)}</span>`;
}

/** @param {Equities} answer */
function equitiesCard(answer) {
  const { exact, margin, showdowns, players } = answer;
  const digits = digitsOf(answer);
  const played = showdowns ? count(showdowns, "showdown") : "every showdown";
  /**
   * @param {PlayerEquity} player
   * @param {number} seat
   */
  const row = ({ text, combos, cards, made_hand, equity, win, tie }, seat) => html`<tr>
    <th scope="row">
      ${seatName(seat)} <span class="note">${text}</span>
      ${bar(equity)}
      <span class="note">${cards.length ? made_hand && capitalised(made_hand.name) : count(combos, "combo")}</span>
    </th>
    <td><b>${share(equity, digits)}</b></td><td>${share(win, digits)}</td><td>${share(tie, digits)}</td>
  </tr>`;
  return html`<section class="card equities">
    <h2>Equity</h2>
    <table>
      <thead><tr><th>Player</th><th>Equity</th><th>Win</th><th>Tie</th></tr></thead>
      <tbody>${players.map(row)}</tbody>
    </table>
    <p class="note">
      ${exact ? `Exact, over ${played}.` : `Estimated from ${played}: ${plusOrMinus(margin)} points, 95% of the time.`}
    </p>
  </section>`;
}

/** @param {PlayerEquity} you */
function handCard({ starting_hand: start, made_hand: made, draws = [], outs = [], outs_to }) {
  if (!start) return nothing;
  const purpose = outs_to === "lead" ? "take the lead" : "improve your hand";
  /** @param {HandDraw} draw */
  const drawView = ({ name, needs, cards }) =>
    html`<li><b>${capitalised(name)}</b>: ${needs}${cards.length ? ` (${count(cards.length, "card")})` : ""}.</li>`;
  return html`<section class="card stack hand">
    <h2>Your hand</h2>
    ${made ? html`<div><h3>${capitalised(made.name)}</h3>${faces(made.cards)}</div>` : nothing}
    ${draws.length ? html`<ul>${draws.map(drawView)}</ul>` : nothing}
    ${outs.length ? html`<div class="outs"><h3>${count(outs.length, "out")} to ${purpose}</h3>${faces(outs)}</div>` : nothing}
    <p>
      <b>${start.name}</b>: ${start.kind}, number ${start.rank} of the ${HANDS.length} starting hands, in the top
      ${share(start.top_share, 1)}. Before the flop it has ${share(start.equity, 2)} against a random hand.
    </p>
  </section>`;
}

/** @param {Equities} answer */
function nextCardsCard({ next_cards: rows, board, players, exact }) {
  const now = players[0].equity;
  const byCard = new Map(rows.map((row) => [row.card, row]));
  const street = board.length === 3 ? "turn" : "river";
  const margin = Math.max(...[...byCard.values()].map((row) => row.margin ?? 0));
  /** @param {string} card */
  const cell = (card) => {
    const equity = byCard.get(card)?.equities[0];
    if (equity === undefined) return html`<td></td>`;
    const isBetter = equity > now + 1e-9;
    const change = isBetter ? (equity - now) / (1 - now) : (now - equity) / (now || 1);
    const points = share(equity, 0).replace("%", "");
    return html`<td
      class=${isBetter ? "better" : equity < now - 1e-9 ? "worse" : "level"}
      title="${capitalised(cardName(card))}: ${share(equity, digitsOf({ exact }))}"
      .style=${`--change: ${change}`}
    >${points}</td>`;
  };
  return html`<section class="card next-cards">
    <h2>After each ${street} card <small>${exact ? "exact" : `${plusOrMinus(margin)} points`}</small></h2>
    <table>
      <thead><tr><td></td>${RANKS.map((rank) => html`<th scope="col">${rankLabel(rank)}</th>`)}</tr></thead>
      <tbody>
        ${Object.entries(SUITS).map(
          ([suit, { sign, name }]) => html`<tr>
            <th scope="row" data-suit=${suit}><span role="img" aria-label=${name}>${sign}</span></th>
            ${RANKS.map((rank) => cell(rank + suit))}
          </tr>`,
        )}
      </tbody>
    </table>
    <p class="note">Your equity in percent. Cards that raise it above ${share(now, 1)} are in bold.</p>
  </section>`;
}

/** @param {Equities} answer */
function classesCard({ players, hand_classes_margin: margin }) {
  const chances = players.map((player) => player.hand_classes);
  /** @param {number} chance */
  const cell = (chance) =>
    html`<td>${chance ? share(chance, margin ? 1 : 2) : "–"}${bar(chance)}</td>`;
  return html`<section class="card classes">
    <h2>By the river <small>${margin ? `${plusOrMinus(margin)} points` : "exact"}</small></h2>
    <div class="scroller" role="group" aria-label="Chance of each hand class" tabindex="0">
      <table>
        <thead><tr><th>Ends with</th>${chances.map((_, seat) => html`<th>${seatName(seat)}</th>`)}</tr></thead>
        <tbody>
          ${keysOf(chances[0]).map(
            (kind) =>
              html`<tr><th scope="row">${capitalised(kind)}</th>${chances.map((of) => cell(of[kind]))}</tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${chances.length > 3 ? html`<p class="note">The table scrolls sideways to show all ${chances.length} players.</p>` : nothing}
  </section>`;
}
