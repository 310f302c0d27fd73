/** The card that says what to play, or how to mend colours that fit nothing. */
import { html, nothing } from "lit-html";
import { count } from "../../shell/ui/format.js";
import { miniRow } from "./board.js";
import { isComplete, recolored, standardColors } from "./rows.js";

/** @typedef {{row: number, colors: string}} Change */
/** @typedef {Change & {remaining: number, example?: string, also?: Change[]}} Fix */

/**
 * @param {import("./page.js").TileContext} context
 * @param {any} answer
 */
export function adviceView(context, answer) {
  const { page, editor } = context;
  if (answer.solved) {
    const winner = answer.rows.find((/** @type {Change} */ row) => /^g+$/.test(row.colors));
    return html`<p class="eyebrow">Well played</p>
      <div class="next">${bigWord(winner.guess, "g")}</div>
      <p class="reason">${answer.reason} <button class="link inline" @click=${() => page.reset()}>New game</button></p>`;
  }
  if (answer.remaining === 0 && editor.awaitsColors) {
    return html`<p class="eyebrow">Next step</p>
      <div class="next"><p class="headline">Colour the new row</p></div>
      <p class="reason">Tap each tile until it matches your game.
        <button class="link inline" @click=${() => editor.confirm()}>It already does</button></p>`;
  }
  if (answer.remaining === 0) {
    return html`<p class="eyebrow">Check the colours</p>
      ${fixButton(context, answer.fixes[0])}
      <p class="reason">${answer.reason} Tap this row if it is what the game shows.</p>`;
  }
  const [best] = answer.suggestions;
  return html`<p class="eyebrow">${answer.remaining === 1 ? "The answer" : "Play next"}</p>
    ${best ? playButton(best.guess, () => editor.play(best.guess)) : nothing}
    <p class="reason">${answer.reason}</p>`;
}

/**
 * @param {string} word
 * @param {() => void} onPlay
 */
export function playButton(word, onPlay) {
  return html`<button class="next" @click=${onPlay}>
    ${bigWord(word)}<span class="cue">Play</span>
  </button>`;
}

/**
 * @param {string} word
 * @param {string} [color]
 */
export function bigWord(word, color) {
  const tiles = [...word].map(
    (symbol) => html`<span class="tile" data-color=${color ?? nothing}>${symbol}</span>`,
  );
  return html`<span class="big-word" role="img" aria-label=${word.toUpperCase()}>${tiles}</span>`;
}

/**
 * @param {import("./page.js").TileContext} context
 * @param {Fix} fix
 */
export function fixButton({ page }, fix) {
  const { rows } = page.position;
  // The solver numbers only the rows that it was given.
  const places = rows.flatMap((row, index) => (isComplete(row) ? [index] : []));
  const changes = [fix, ...(fix.also ?? [])].map(({ row, colors }) => ({
    index: places[row],
    colors,
  }));
  const apply = () =>
    page.update({
      rows: changes.reduce((all, { index, colors }) => recolored(all, index, colors), rows),
    });
  const shown = changes.map(({ index, colors }) => ({
    index,
    word: rows[index].word,
    colors: standardColors(colors),
    before: rows[index].colors,
  }));
  return fixView(fix, shown, apply);
}

/**
 * @param {Fix} fix
 * @param {{index: number, word: string, colors: string, before: string}[]} rows As they would become.
 * @param {() => void} apply
 */
export function fixView({ remaining, example }, rows, apply) {
  const only = remaining === 1 && example?.toUpperCase();
  return html`<button class="fix" @click=${apply}>
    <span class="changes">
      ${rows.map(({ index, word, colors, before }) => html`<span>Row ${index + 1}</span>${miniRow(word, colors, before)}`)}
    </span>
    <span class="cue">${only || count(remaining, "fits", "fit")}</span>
  </button>`;
}
