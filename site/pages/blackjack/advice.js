/** The play in large type, and the figures behind it. */
import { html, nothing } from "lit-html";
import { rankLabel } from "../../kits/cards/card.js";
import { keysOf } from "../../shell/ui/controls.js";
import { percent } from "../../shell/ui/format.js";
import { PLAYS, splitHands } from "./position.js";

/** @import {DealtHand, Grade, HandAdvice} from "../../generated/blackjack/types.js" */

/** @type {Partial<Record<DealtHand["status"], string>>} */
const ENDINGS = { bust: "Bust", blackjack: "Blackjack" };

/**
 * @param {number} value
 * @param {number} [digits]
 */
export function signed(value, digits = 0) {
  return `${value < 0 ? "−" : value > 0 ? "+" : ""}${Math.abs(value).toFixed(digits)}`;
}

/**
 * @param {string} eyebrow
 * @param {unknown} headline
 * @param {unknown} reason
 * @param {unknown} [flags]
 */
export function leadView(eyebrow, headline, reason, flags) {
  return html`<div class="pick">
      <div><p class="eyebrow">${eyebrow}</p><p class="headline">${headline}</p></div>
      <div class="flags">${flags}</div>
    </div>
    <p class="reason">${reason}</p>`;
}

/** @param {DealtHand} answer */
export function matchUp({ name, dealer }) {
  return `${name} against ${rankLabel(dealer)}`;
}

/** @param {HandAdvice} answer */
export function chartFlag({ chart_note, cell }) {
  return chart_note ? html`<span class="flag">Chart says ${cell?.action}</span>` : nothing;
}

/** @param {HandAdvice} answer */
export function adviceView(answer) {
  const { status, best, insurance } = answer;
  const play = html`<span class="play" data-play=${best ?? ""}>${ENDINGS[status] ?? (best && PLAYS[best])}</span>`;
  const insure = insurance
    ? html`<span class="flag ${insurance.take ? "" : "quiet"}">${insurance.take ? "Take" : "No"} insurance</span>`
    : nothing;
  return leadView(matchUp(answer), play, answer.reason, [chartFlag(answer), insure]);
}

/** @param {import("./position.js").Position} position */
export function promptView(position) {
  const { dealer, hand, played } = position;
  if (!dealer) {
    return leadView("Start with", "The dealer’s card", "Tap the face-up card, then your own two.");
  }
  if (splitHands(position) > 1) {
    const eyebrow = `Split hand ${played.length + 1}`;
    return leadView(eyebrow, "Its second card", "Tap the card that was dealt to this hand.");
  }
  const headline = hand ? "Your second card" : "Your two cards";
  return leadView("Now", headline, "Jacks, queens and kings all count as 10.");
}

/** @param {HandAdvice & {grade?: Grade}} answer */
export function valuesCard({ ev, best, chart_note, insurance, grade }) {
  const plays = keysOf(ev).sort((a, b) => ev[b] - ev[a]);
  const values = plays.map((play) => ev[play]);
  const low = Math.min(0, ...values);
  const span = Math.max(0, ...values) - low || 1;
  const rows = plays.map((play) => {
    const value = ev[play];
    const place = `--zero: ${-low / span}; --from: ${(Math.min(0, value) - low) / span}; --size: ${Math.abs(value) / span}`;
    return html`<tr class=${play === best ? "best" : ""}>
      <th scope="row">${PLAYS[play]}${play === grade?.choice ? html`<small>your play</small>` : nothing}</th>
      <td><span class="swing ${value < 0 ? "loss" : ""}" .style=${place}></span>
        <span>${signed(100 * value, 2)}%</span></td>
      <td>${play === best ? "Best" : `${(100 * (ev[best ?? play] - value)).toFixed(2)}%`}</td>
    </tr>`;
  });
  return html`<section class="card values">
    <h2>Every play <small>Exact, as a share of your bet</small></h2>
    <table>
      <thead><tr><th>Play</th><th>Average result</th><th>Cost</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${chart_note ? html`<p class="warning">${chart_note}</p>` : nothing}
    ${insurance ? html`<p class="note">${insurance.reason}</p>` : nothing}
  </section>`;
}

/**
 * Upright bars, scaled to the tallest.
 * @param {{label: string, figure: string, height: number}[]} items
 */
export function columnsView(items) {
  const tallest = Math.max(...items.map(({ height }) => height)) || 1;
  return html`<ul class="columns">
    ${items.map(
      ({ label, figure, height }) =>
        html`<li><b>${label}</b><span class="column" .style=${`--fill: ${height / tallest}`}></span><span>${figure}</span></li>`,
    )}
  </ul>`;
}

/** @param {string} outcome */
export function outcomeName(outcome) {
  return { bust: "Bust", blackjack: "BJ" }[outcome] ?? outcome;
}

/** @param {HandAdvice} answer */
export function oddsCard({ dealer_outcomes, standing, bust_on_hit, rules, dealer }) {
  if (!dealer_outcomes || !standing) return nothing;
  const endings = Object.entries(dealer_outcomes)
    .filter(([outcome, chance]) => chance > 0 || outcome !== "blackjack")
    .map(([outcome, height]) => ({ label: outcomeName(outcome), figure: percent(height), height }));
  const peeked = rules.dealer_peeks && /[TJQKA]/.test(dealer);
  const figures = {
    "Standing wins": standing.win,
    Pushes: standing.push,
    Loses: standing.lose,
    "A hit busts": bust_on_hit,
  };
  return html`<section class="card odds">
    <h2>How the dealer ends <small>${peeked ? "Given no blackjack" : ""}</small></h2>
    ${columnsView(endings)}
    ${figuresView(Object.entries(figures).flatMap(([name, chance]) => (chance === null ? [] : [[name, percent(chance)]])))}
  </section>`;
}

/** @param {unknown[][]} figures Each is a name and a value. */
export function figuresView(figures) {
  return html`<dl class="figures">
    ${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}
