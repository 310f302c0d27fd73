/** The mode in which the page hides an answer, for the player or the solver to find. */
import { html, nothing } from "lit-html";
import { writeLink } from "../../shell/state/link.js";
import { textOf } from "../../shell/ui/controls.js";
import { copyText, openDialog } from "../../shell/ui/dialog.js";
import { linkTo } from "../../shell/ui/toolbar.js";
import { bigWord } from "./advice.js";
import { boardView, miniRow } from "./board.js";
import { definitionCard, warningsView } from "./inspect.js";
import { keyboardView } from "./keyboard.js";
import { KnownColors } from "./known-colors.js";
import { reasonOf } from "./paste.js";
import { standardColors } from "./rows.js";
import {
  isPlaying,
  newPractice,
  practiceAdvice,
  practiceRequest,
  pressInPractice,
} from "./tries.js";

/** @typedef {import("./page.js").TileContext} TileContext */

const ROWS = 6;
const known = new KnownColors();

/** @type {import("./page.js").Mode} */
export const practiceMode = {
  request: (game, { options, strategy, practice }) =>
    practiceRequest(practice, { ...game.request(options), strategy }),

  advice: (context) => practiceAdvice(context, (answer) => endView(context, answer)),

  board(context) {
    const { page, game } = context;
    const { options, practice } = page.position;
    const given = page.answer?.rows ?? [];
    const words =
      practice.watch && page.answer
        ? given.map((/** @type {any} */ row) => row.guess)
        : practice.tries;
    const rows = known.rows(practice.puzzle, given, words);
    const playing = isPlaying(context) && rows.length < ROWS;
    return html`
      ${boardView(playing ? [...rows, { word: practice.draft, colors: null }] : rows, {
        length: game.length(options),
        height: ROWS,
        active: playing ? rows.length : null,
      })}
      <p class="note board-hint">${(practice.draft && game.draftHint?.(page, practice.draft)) || nothing}</p>
      ${keyboardView(game.keyboard(options), rows, { onKey: (key) => pressInPractice(context, key), enter: true })}
    `;
  },

  details: (context) => html`
    ${context.page.answered((answer) => [
      warningsView(answer),
      answer.hints.length > 1 ? hintsCard(answer.hints) : nothing,
      answer.moves?.length ? movesCard(answer) : nothing,
      answer.over ? definitionCard(context, answer.answer) : nothing,
    ])}
    ${challengeCard(context)}
  `,

  onKey: pressInPractice,
};

/**
 * @param {TileContext} context
 * @param {{rows: {guess: string, colors: string}[], answer: string, solved: boolean, reason: string}} game
 */
function endView({ page }, { rows: played, answer, solved, reason }) {
  const rows = played.map(({ guess, colors }) => ({ word: guess, colors: standardColors(colors) }));
  return html`<p class="eyebrow">${solved && !page.position.practice.watch ? "Well played" : "The answer"}</p>
    <div class="next">${bigWord(answer, "g")}</div>
    <p class="reason">
      ${reason}
      <button class="link inline" @click=${() => page.reset()}>Play again</button>
      <button class="link inline" @click=${() => page.update({ mode: "review", rows, answer })}>Review it</button>
    </p>`;
}

/** @param {string[]} hints */
function hintsCard(hints) {
  return html`<section class="card">
    <h2>Hints so far</h2>
    <ul class="hints">${hints.map((hint) => html`<li>${hint}</li>`)}</ul>
  </section>`;
}

/** @param {{rows: {colors: string}[], moves: {guess: string, reason: string}[]}} answer */
function movesCard({ rows, moves }) {
  const items = moves.map(({ guess, reason }, index) => {
    const { colors } = rows[rows.length - moves.length + index];
    return html`<li>${miniRow(guess, standardColors(colors))}<p class="note">${reason}</p></li>`;
  });
  return html`<section class="card">
    <h2>The solver’s reasons</h2>
    <ol class="turns">${items}</ol>
  </section>`;
}

/** @param {TileContext} context */
function challengeCard(context) {
  const { puzzle } = context.page.position.practice;
  return html`<section class="card">
    <h2>Challenge a friend</h2>
    <div class="actions">
      <button class="button" ?disabled=${!puzzle} @click=${() => copyChallenge(context, puzzle)}>Send this puzzle</button>
      <button class="button" @click=${() => chooseSecret(context)}>Choose the ${context.game.noun}</button>
    </div>
  </section>`;
}

/**
 * @param {TileContext} context
 * @param {string} puzzle
 */
function copyChallenge({ page }, puzzle) {
  const fresh = { ...page.position, rows: [], answer: "", practice: newPractice(puzzle) };
  return copyText("Link", linkTo(writeLink(page.game.link, fresh)));
}

/** @param {TileContext} context */
function chooseSecret(context) {
  const { page, game } = context;
  let answer = "";
  let problem = "";
  openDialog(`Choose the ${game.noun}`, ({ close, redraw }) => {
    /** @param {SubmitEvent} event */
    const submit = async (event) => {
      event.preventDefault();
      try {
        const request = { ...game.request(page.position.options), task: "practice", answer };
        const { puzzle } = await page.engine.solve(request, { giveUp: true });
        close();
        await copyChallenge(context, puzzle);
      } catch (error) {
        problem = reasonOf(error);
        redraw();
      }
    };
    /** @param {Event} event */
    const type = (event) => {
      answer = textOf(event);
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="field">
        <span>The link won’t show it</span>
        <input required autofocus autocomplete="off" autocapitalize="characters" spellcheck="false" @input=${type} />
      </label>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <button class="button primary">Copy the link</button>
    </form>`;
  });
}
