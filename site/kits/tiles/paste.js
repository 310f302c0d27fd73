/** Pasted games. Python reads the text; this shows the box for it, and the outcome. */
import { html } from "lit-html";
import { reasonOf } from "../../shell/engine/fault.js";
import { askForText } from "../../shell/ui/dialog.js";
import { toast } from "../../shell/ui/notices.js";
import { isColored, standardColors } from "./rows.js";

/** @import {Reading, TableReading} from "../../generated/tiles/types.js" */
/** @import {OneOf} from "../../shell/engine/tasks.js" */
/** @import {TilePage} from "./page.js" */

/**
 * Put pasted text on the board. If it is refused, it opens in the box, with the reason.
 * @param {TilePage} page
 * @param {string} text
 */
export function pasteText(page, text) {
  if (page.engine.state !== "ready") toast("Reading that once the solver is up…");
  apply(page, text).catch((error) => openPasteBox(page, text, reasonOf(error)));
}

/** @param {TilePage} page */
export function openPasteBox(page, text = "", problem = "") {
  askForText({
    title: "Paste a game",
    label: "A shared result, or your guesses with their colours",
    field: (onInput) =>
      html`<textarea rows="7" autocapitalize="off" spellcheck="false" .value=${text} @input=${onInput}></textarea>`,
    action: "Put it on the board",
    submit: (paste) => apply(page, paste),
    text,
    problem,
  });
}

/**
 * @param {TilePage} page
 * @param {string} paste
 * @returns {Promise<void>}
 */
async function apply(page, paste) {
  const { text } = page.timeline;
  const { rows, length, options, boards } = page.position;
  const guesses = rows.map(({ word, colors }) => [
    word.length === length ? word : null,
    colors.map((text) => (isColored(text) ? text : null)),
  ]);
  const keys = { ...page.view.options, boards: boards > 1 ? boards : undefined };
  /** @type {OneOf<Reading | TableReading>} */
  const read = await page.engine.solve({ ...keys, task: "read", guesses, paste }, { giveUp: true });
  // The player may have typed on while the solver was loading.
  if (text !== page.timeline.text) return apply(page, paste);
  page.update({
    rows: read.rows.map(({ guess, colors }, index) => ({
      word: guess ?? rows[index]?.word ?? "",
      colors: [colors].flat().map((text) => standardColors(text ?? "")),
    })),
    options: read.hard ? { ...options, hard: true } : options,
  });
}
