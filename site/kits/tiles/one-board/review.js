/** The mode that explains a finished game. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { TOP_MARK, USUAL_GUESSES } from "../../../generated/tiles/constants.js";
import { bar, textOf } from "../../../shell/ui/controls.js";
import { copyText } from "../../../shell/ui/dialog.js";
import { count, number } from "../../../shell/ui/format.js";
import { colored, standardColors, wholeRows } from "../rows.js";
import { adviceCard, headline, warningsView } from "../views/advice.js";
import { boardView, miniRow } from "../views/board.js";
import { keyboardView } from "../views/keyboard.js";
import { winningWord } from "./editor.js";
import { definitionCard } from "./inspect.js";
import { openPasteBox, pasteText } from "./paste.js";

/** @import {ReviewedTurn} from "../../../generated/tiles/types.js" */
/** @import {ReviewRequest} from "../../../generated/wordle/types.js" */

/** @param {import("../position.js").TilePosition} position */
const secretOf = (position) => position.answer.trim() || winningWord(position) || "";

/** @type {import("../page.js").Mode<ReviewRequest, import("./editor.js").OneBoardEditor>} */
export const review = {
  /** @returns {ReviewRequest | null} */
  request(position, { options }) {
    const guesses = wholeRows(position).map((row) => row.word);
    const answer = secretOf(position);
    if (!guesses.length || answer.length < position.length) return null;
    return { ...options, task: "review", guesses, answer };
  },

  subject: secretOf,

  advice(page) {
    if (!page.job) {
      const help = "Enter your guesses and the answer. The colours fill themselves in.";
      return html`<div class="answer">${adviceCard("Review", headline("How did you play?"), help)}</div>`;
    }
    return page.answered(({ skill, luck, reason, warnings }) =>
      adviceCard(
        "Review",
        html`<div class="next marks">${markView("Skill", skill)}${markView("Luck", luck)}</div>`,
        warnings.length ? html`<span class="caution">${warnings[0].message}</span>` : reason,
      ),
    );
  },

  board(page) {
    const { editor } = page.view;
    const { rows, length, answer } = page.position;
    const words = rows.map((row) => row.word);
    const lines = colored(words, page.latest?.answer.turns);
    const last = wholeRows(page.position).at(-1)?.word;
    /** @param {Event} event */
    const type = (event) => page.update({ answer: textOf(event) }, "answer");
    return html`
      ${boardView(lines, {
        length,
        height: USUAL_GUESSES,
        active: editor.takesTyping && !page.answer?.solved ? editor.active : null,
        editor,
      })}
      <div class="inline-form board-form">
        <input aria-label="The answer" placeholder=${winningWord(page.position)?.toUpperCase() ?? "The answer"}
          maxlength="24" autocomplete="off" autocapitalize="characters" spellcheck="false"
          .value=${live(answer)} @input=${type} />
        <button class="button" ?disabled=${!last} @click=${() => page.update({ answer: last })}>My last guess</button>
      </div>
      ${keyboardView(page, lines, { onKey: (key) => editor.press(key), onPaste: () => openPasteBox(page) })}
    `;
  },

  details: (page) =>
    page.answered(
      (answer) => html`
        ${warningsView(answer)}
        <section class="card">
          <h2>Turn by turn</h2>
          <ol class="turns">${answer.turns.map((turn) => turnView(turn, page.view.game.noun))}</ol>
          <div class="actions">
            <button class="button" ?disabled=${answer.skill === null} @click=${() => copyText("Summary", answer.summary)}>Copy a summary</button>
            <span class="note">It holds no spoilers.</span>
          </div>
          <p class="note legend">
            <b>Skill</b> is 99 for the solver’s best, less a point for each hundredth of a guess given away.
            <b>Luck</b> is how often that guess would have gone worse. Both are estimates.
          </p>
        </section>
        ${definitionCard(page, answer.answer)}
      `,
    ),

  onKey: (page, key) => page.view.editor.press(key),
  onPaste: pasteText,
};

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
 * @param {ReviewedTurn} turn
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
              ${turn.best_expected_guesses?.toFixed(2)} guesses on average, against
              ${turn.searched ? "" : "roughly"} ${turn.expected_guesses?.toFixed(2)}.`
          : nothing
      }
    </p>
  </li>`;
}
