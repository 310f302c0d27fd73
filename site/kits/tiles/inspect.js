/** "Why this word": how a guess splits the candidates, and how it stands against the best. */
import { html, nothing } from "lit-html";
import { bar } from "../../shell/ui/controls.js";
import { count, percent } from "../../shell/ui/format.js";
import { miniRow } from "./board.js";
import { standardColors } from "./rows.js";

/** @typedef {import("./page.js").TileContext} TileContext */
/** @typedef {{colors: string, size: number, probability: number, examples: string[]}} Group */

const GROUPS_LISTED = 5;

/** The guess that the player has picked, and the request that it was picked under. */
let picked = { request: "", guess: "" };

/**
 * @param {TileContext} context
 * @param {string} guess
 */
export function inspect({ page }, guess) {
  picked = { request: page.job?.request ?? "", guess };
  page.render();
  document.getElementById("why")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {TileContext} context
 * @param {string} best What to show until the player picks a guess.
 */
export function whyCard(context, best) {
  const { page, game } = context;
  const request = page.job?.request ?? "{}";
  const own = picked.request === request && picked.guess;
  const { strategy: _, top_candidates: __, ...position } = JSON.parse(request);
  // The best guess may still change, and judging it now would only slow the search down.
  const guess = own || (page.job?.final && best);
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    inspect(context, String(data.get("guess")).trim());
  };
  const job = guess ? page.query("score", { ...position, task: "score", guess }) : null;
  return html`<section class="card stack" id="why">
    <h2>Why this ${game.noun}</h2>
    <form class="inline-form" @submit=${submit}>
      <input name="guess" aria-label="Your own ${game.noun}" placeholder="Try your own ${game.noun}"
        autocomplete="off" autocapitalize="characters" spellcheck="false" />
      <button class="button">Score it</button>
    </form>
    <div aria-live=${own ? "polite" : "off"}>
      ${page.answered((score) => scoreView(context, score, Boolean(own)), job)}
    </div>
  </section>`;
}

/**
 * @param {TileContext} context
 * @param {any} score
 * @param {boolean} defines
 */
function scoreView(context, score, defines) {
  const { game } = context;
  /** @type {Group[]} */
  const groups = score.groups;
  const tallest = groups[0].probability;
  const caption = `${count(groups.length, "group")}, likeliest first. The largest has ${count(score.worst_case, game.noun)}.`;
  return html`<div class="stack">
    <p class="verdict">${score.reason}</p>
    ${warningsView(score)} ${defines ? definitionView(context, score.guess) : nothing}
    <figure>
      <div class="columns" aria-hidden="true">
        ${groups.map(({ probability }) => html`<span .style=${`height: ${(100 * probability) / tallest}%`}></span>`)}
      </div>
      <figcaption class="note">${caption}</figcaption>
    </figure>
    <ul class="groups">
      ${groups.slice(0, GROUPS_LISTED).map(
        (group) => html`<li>
          ${miniRow(score.guess, standardColors(group.colors))}
          <span>
            <small><b>${percent(group.probability)}</b> ${group.examples.slice(0, 2).join(" ").toUpperCase()}${group.size > 2 ? ` +${group.size - 2}` : ""}</small>
            ${bar(group.probability / tallest)}
          </span>
        </li>`,
      )}
    </ul>
  </div>`;
}

/** @param {{warnings: {message: string}[]}} answer */
export function warningsView({ warnings }) {
  return warnings.map(({ message }) => html`<p class="warning">${message}</p>`);
}

/**
 * A word's meaning, or a link to a dictionary if none is known.
 * @param {TileContext} context
 * @param {string} word
 */
export function definitionView({ page, game }, word) {
  if (!game.dictionary) return nothing;
  const job = page.query(`define ${word}`, { task: "define", guess: word });
  if (!job.answer && !job.error) return html`<p class="definition"><b class="word">${word}</b></p>`;
  const link = html`<a href=${game.dictionary(word)} target="_blank" rel="noopener noreferrer">Look it up in a dictionary</a>`;
  return html`<p class="definition"><b class="word">${word}</b> ${job.answer?.definition ?? link}</p>`;
}

/**
 * @param {TileContext} context
 * @param {string} word
 */
export function definitionCard(context, word) {
  return context.game.dictionary
    ? html`<div class="card">${definitionView(context, word)}</div>`
    : nothing;
}
