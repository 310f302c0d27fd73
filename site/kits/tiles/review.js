/** The mode that explains a finished game. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { bar, textOf } from "../../shell/ui/controls.js";
import { copyText } from "../../shell/ui/dialog.js";
import { count, number } from "../../shell/ui/format.js";
import { boardView, miniRow } from "./board.js";
import { definitionCard, warningsView } from "./inspect.js";
import { keyboardView } from "./keyboard.js";
import { KnownColors } from "./known-colors.js";
import { activeRow, isComplete, isWon, standardColors, takesTyping } from "./rows.js";

const TOP_MARK = 99;
const known = new KnownColors();

/** @param {import("./page.js").TilePosition} position */
function secretOf({ rows, answer }) {
  return answer.trim() || rows.find(isWon)?.word || "";
}

/** @type {import("./page.js").Mode} */
export const reviewMode = {
  request(game, position) {
    const guesses = position.rows.filter(isComplete).map((row) => row.word);
    const answer = secretOf(position);
    if (!guesses.length || answer.length < game.length(position.options)) return null;
    return { ...game.request(position.options), task: "review", guesses, answer };
  },

  advice({ page }) {
    if (page.job) return page.answered(marksView);
    return html`<div class="answer">
      <p class="eyebrow">Review</p>
      <div class="next"><p class="headline">How did you play?</p></div>
      <p class="reason">Enter your guesses and the answer. The colours fill themselves in.</p>
    </div>`;
  },

  board({ page, game, editor }) {
    const { rows, options, answer } = page.position;
    const words = rows.map((row) => row.word);
    const shown = known.rows(secretOf(page.position), page.answer?.turns ?? [], words);
    const last = rows.findLast(isComplete)?.word;
    /** @param {Event} event */
    const type = (event) => page.update({ answer: textOf(event) }, "answer");
    return html`
      ${boardView(shown, {
        length: game.length(options),
        height: 6,
        active: takesTyping(rows) && !page.answer?.solved ? activeRow(rows) : null,
        onRetype: (row) => editor.retype(row),
        onDelete: (row) => editor.remove(row),
      })}
      <div class="inline-form board-form">
        <input aria-label="The answer" placeholder=${rows.find(isWon)?.word.toUpperCase() ?? "The answer"}
          maxlength="24" autocomplete="off" autocapitalize="characters" spellcheck="false"
          .value=${live(answer)} @input=${type} />
        <button class="button" ?disabled=${!last} @click=${() => page.update({ answer: last })}>My last guess</button>
      </div>
      ${keyboardView(game.keyboard(options), shown, {
        onKey: (key) => editor.press(key),
        onPaste: () => editor.openPasteBox(),
      })}
    `;
  },

  details: (context) =>
    context.page.answered(
      (answer) => html`
        ${warningsView(answer)}
        <section class="card">
          <h2>Turn by turn</h2>
          <ol class="turns">${answer.turns.map((/** @type {any} */ turn) => turnView(turn, context.game.noun))}</ol>
          <div class="actions">
            <button class="button" ?disabled=${answer.skill === null} @click=${() => copyText("Summary", answer.summary)}>Copy a summary</button>
            <span class="note">It holds no spoilers.</span>
          </div>
          <p class="note legend">
            <b>Skill</b> is 99 for the solver’s best, less a point for each hundredth of a guess given away.
            <b>Luck</b> is how often that guess would have gone worse. Both are estimates.
          </p>
        </section>
        ${definitionCard(context, answer.answer)}
      `,
    ),

  onKey: ({ editor }, key) => editor.press(key),
};

/** @param {any} answer */
function marksView(answer) {
  return html`<p class="eyebrow">Review</p>
    <div class="next marks">${markView("Skill", answer.skill)}${markView("Luck", answer.luck)}</div>
    <p class="reason">${answer.reason}</p>`;
}

/**
 * @param {string} name
 * @param {number | null | undefined} mark
 */
function markView(name, mark) {
  return html`<span class="mark ${name.toLowerCase()}">
    <span>${name} <b>${mark ?? "–"}</b></span>${bar((mark ?? 0) / TOP_MARK)}
  </span>`;
}

/**
 * @param {any} turn
 * @param {string} noun
 */
function turnView(turn, noun) {
  const outcome = turn.after
    ? `${number(turn.before)} → ${count(turn.after, noun)}`
    : `found among ${number(turn.before)}`;
  const same = turn.best === turn.guess;
  return html`<li>
    <div class="turn-head">${miniRow(turn.guess, standardColors(turn.colors))}<span>${outcome}</span></div>
    <div class="marks">${markView("Skill", turn.skill)}${markView("Luck", turn.luck)}</div>
    <p class="note">
      ${turn.best ? nothing : "Weighing the alternatives…"}
      ${turn.best && same ? "The solver would have played this too." : nothing}
      ${
        turn.best && !same
          ? html`The solver would have played <b class="word">${turn.best}</b>:
              ${turn.best_expected_guesses.toFixed(2)} guesses on average, against
              ${turn.searched ? "" : "roughly"} ${turn.expected_guesses.toFixed(2)}.`
          : nothing
      }
    </p>
  </li>`;
}
