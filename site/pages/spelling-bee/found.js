/** The words that the player has found. */
import { html, nothing } from "lit-html";
import { oncePerDoubleTap } from "../../shell/ui/controls.js";
import { count } from "../../shell/ui/format.js";
import { icon } from "../../shell/ui/icons.js";

/** @param {import("./bee.js").Bee} bee */
export function foundCard(bee) {
  const { found } = bee.page.position;
  if (!found.length) return nothing;
  /** @param {string} word */
  const chip = (word) =>
    html`<button class="chip" aria-label="Remove ${word}" @click=${oncePerDoubleTap(() => bee.setFound(word, false))}>
      ${word}${icon("close")}
    </button>`;
  return html`<details class="card">
    <summary>${count(found.length, "word")} found</summary>
    <div class="chips">${found.toSorted().map(chip)}</div>
  </details>`;
}
