/** The mode in which the page hides an answer, for the player or the solver to find. */
import { html, nothing } from "lit-html";
import { USUAL_GUESSES } from "../../../generated/tiles/constants.js";
import { reasonOf } from "../../../shell/engine/fault.js";
import { writeLink } from "../../../shell/state/link.js";
import { textOf } from "../../../shell/ui/controls.js";
import { copyText, openDialog } from "../../../shell/ui/dialog.js";
import { linkTo } from "../../../shell/ui/toolbar.js";
import { linkFormat } from "../position.js";
import { newPractice, PRACTICE, playArea, practiceAdvice, practiceRequest } from "../practice.js";
import { colored, standardColors } from "../rows.js";
import { adviceCard, foundWord, warningsView } from "../views/advice.js";
import { miniRow } from "../views/board.js";
import { definitionCard } from "./inspect.js";

/** @import {Play, Practice} from "../../../generated/tiles/types.js" */
/** @import {PlayRequest, PracticeRequest} from "../../../generated/wordle/types.js" */
/** @import {TilePage} from "../page.js" */

/** @type {import("../page.js").Mode<PracticeRequest | PlayRequest, import("../editor.js").Editor>} */
export const practice = {
  ...PRACTICE,

  request({ practice, strategy }, { options }) {
    const request = practiceRequest(practice);
    if (request?.task === "play") return { ...options, ...request, strategy };
    return request && { ...options, ...request };
  },

  advice: (page) => practiceAdvice(page, page.answer?.over && endView(page, page.answer)),

  board(page) {
    const { tries, draft, watch } = page.position.practice;
    const words = (watch && page.answer?.rows.map((row) => row.guess)) || tries;
    const { board, keyboard } = playArea(
      page,
      colored(words, page.latest?.answer.rows),
      USUAL_GUESSES,
    );
    return html`${board}
      <p class="note board-hint">${(draft && page.view.game.draftHint?.(page, draft)) || nothing}</p>
      ${keyboard}`;
  },

  details: (page) => html`
    ${page.answered((answer) => [
      warningsView(answer),
      answer.hints.length > 1 ? hintsCard(answer.hints) : nothing,
      answer.moves?.length ? movesCard(answer) : nothing,
      answer.answer ? definitionCard(page, answer.answer) : nothing,
    ])}
    ${challengeCard(page)}
  `,
};

/**
 * @param {TilePage} page
 * @param {Practice} game
 */
function endView(page, { rows: played, answer, solved, reason }) {
  const rows = played.map(({ guess, colors }) => ({
    word: guess,
    colors: [standardColors(colors)],
  }));
  const eyebrow = solved && !page.position.practice.watch ? "Well played" : "The answer";
  return adviceCard(eyebrow, foundWord(answer ?? ""), reason, {
    "Play again": () => page.reset(),
    "Review it": () => page.update({ mode: "review", rows, answer: answer ?? "" }),
  });
}

/** @param {string[]} hints */
function hintsCard(hints) {
  return html`<section class="card">
    <h2>Hints so far</h2>
    <ul class="hints">${hints.map((hint) => html`<li>${hint}</li>`)}</ul>
  </section>`;
}

/** @param {Play} answer */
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

/** @param {TilePage} page */
function challengeCard(page) {
  const { puzzle } = page.position.practice;
  return html`<section class="card">
    <h2>Challenge a friend</h2>
    <div class="actions">
      <button class="button" ?disabled=${!puzzle} @click=${() => copyChallenge(page, puzzle)}>Send this puzzle</button>
      <button class="button" @click=${() => chooseSecret(page)}>Choose the ${page.view.game.noun}</button>
    </div>
  </section>`;
}

/**
 * @param {TilePage} page
 * @param {string} puzzle
 */
function copyChallenge(page, puzzle) {
  const fresh = { ...page.position, rows: [], answer: "", practice: newPractice(puzzle) };
  return copyText("Link", linkTo(writeLink(linkFormat(page.view.game), fresh)));
}

/** @param {TilePage} page */
function chooseSecret(page) {
  const { game, options } = page.view;
  let answer = "";
  let problem = "";
  openDialog(`Choose the ${game.noun}`, ({ close, redraw }) => {
    /** @param {SubmitEvent} event */
    const submit = async (event) => {
      event.preventDefault();
      try {
        const { puzzle } = await page.engine.solve(
          { ...options, task: "practice", answer },
          { giveUp: true },
        );
        close();
        await copyChallenge(page, puzzle);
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
