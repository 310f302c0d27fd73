/** The card above the board. It keeps one height, so the board never moves under a finger. */
import { html, nothing } from "lit-html";

/**
 * @typedef {object} Wording
 * @property {(side: string) => unknown} side A side's name, with its piece.
 * @property {(side: string) => string} other The opposing side.
 * @property {(move: number) => string} move Such as "Column 4".
 */

/**
 * @param {import("../../shell/page.js").Page<any>} page
 * @param {Wording} wording
 * @param {(() => unknown) | null} replyView Given while it is the engine's turn.
 */
export function adviceView(page, wording, replyView) {
  if (page.job?.error) return nothing;
  const content =
    replyView && !page.answer?.over
      ? replyView()
      : page.answered((answer) =>
          answer.over ? endView(page, wording, answer) : moveView(page, wording, answer),
        );
  return html`<div class="verdict">${content}</div>`;
}

/**
 * @param {import("../../shell/page.js").Page<any>} page
 * @param {Wording} wording
 * @param {any} answer
 */
function moveView(page, wording, answer) {
  const { hints, opponent, you } = page.position;
  const isYours = opponent && you === answer.turn;
  if (!hints) {
    return html`<p class="eyebrow">Hints are hidden</p>
      <p class="headline">${isYours ? html`Your move, ${wording.side(you)}` : html`${wording.side(answer.turn)} to move`}</p>
      <div class="actions">
        <button class="link" @click=${() => page.update({ hints: true })}>Show hints</button>
        ${isYours ? html`<button class="link" @click=${() => page.update({ you: wording.other(you) })}>Swap sides</button>` : nothing}
      </div>`;
  }
  const isEstimate = answer.proven === false;
  return html`<p class="eyebrow">${wording.side(answer.turn)} to move</p>
    <p class="headline">
      ${wording.move(answer.move)}
      <span class="certainty ${isEstimate ? "estimate" : ""}">${isEstimate ? "Estimate" : "Proven"}</span>
    </p>
    <p class="reason">${answer.reason}</p>`;
}

/**
 * @param {import("../../shell/page.js").Page<any>} page
 * @param {Wording} wording
 * @param {any} answer
 */
function endView(page, wording, { winner, reason }) {
  const { opponent, you } = page.position;
  let result = winner ? html`${wording.side(winner)} wins` : "A draw";
  if (winner && opponent) result = winner === you ? "You win!" : "The engine wins";
  return html`<p class="eyebrow">Game over</p>
    <p class="headline">${result}</p>
    <p class="reason">${reason} <button class="link inline" @click=${() => page.reset()}>Play again</button></p>`;
}

/**
 * A move's outcome in words, on two lines: "wins" over "in 5". Its button says it aloud.
 * @param {{outcome: string | null, label: string | null}} move
 * @param {boolean} isBest
 */
export function outcomeView({ outcome, label }, isBest) {
  const [word, ...distance] = (label ?? "…").split(" ");
  return html`<span class="outcome ${outcome ?? "unknown"} ${isBest ? "best" : ""}" aria-hidden="true">
    <b>${word}</b> <span>${distance.join(" ")}</span>
  </span>`;
}
