/** The card that says what to guess, or how the practice game stands. */
import { html } from "lit-html";
import { count } from "../../shell/ui/format.js";

/** @typedef {import("./entry.js").Entry} Entry */

/**
 * @param {Entry} entry
 * @param {import("../../generated/globle/types.js").Advice} answer
 */
export function adviceView(entry, answer) {
  if (answer.solved) {
    const again = html`<button class="button" @click=${() => entry.page.reset()}>New game</button>`;
    return card("Found", answer.candidates[0].answer, again, answer.reason);
  }
  const [{ guess, probability }] = answer.suggestions;
  const play = html`<button class="button play" aria-label="Play ${guess}" @click=${() => entry.choose(guess)}>Play</button>`;
  if (answer.warning) {
    const warning = html`<span class="doubt">${answer.warning}</span>`;
    return card("No country fits well", guess, play, warning);
  }
  const step = probability >= 0.9 ? "Very likely" : "Guess next";
  return card(answer.clues.length ? step : "Start with", guess, play, answer.reason);
}

/**
 * @param {import("./position.js").Answer} answer
 * @param {() => void} onHint
 */
export function practiceView(answer, onHint) {
  const last = answer.clues.at(-1);
  const hint = html`<button class="button" @click=${onHint}>Hint</button>`;
  if (!last) return card("Practice", "Find the country", hint, "Type a guess, or tap the globe.");
  const eyebrow = `Practice: ${count(answer.clues.length, "guess", "guesses")}`;
  return card(eyebrow, last.country, hint, answer.reason);
}

/**
 * @param {string} eyebrow
 * @param {string} name
 * @param {unknown} action
 * @param {unknown} reason
 */
function card(eyebrow, name, action, reason) {
  return html`<div class="pick">
      <div><p class="eyebrow">${eyebrow}</p><p class="headline ${name.length > 16 ? "long" : ""}">${name}</p></div>
      ${action}
    </div>
    <p class="reason">${reason}</p>`;
}
