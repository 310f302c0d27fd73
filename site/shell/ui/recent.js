/** The player's games that are not on the board. */
import { html, nothing } from "lit-html";
import { isEmbedded, release } from "../release.js";
import { dayName, daysAgo } from "../state/days.js";
import { backupView } from "./backup.js";
import { openDialog } from "./dialog.js";

/** @param {import("../page.js").Frame} page */
export function showRecentGames({ timeline }) {
  openDialog("Recent games", ({ close, redraw }) => {
    const items = timeline.recent.map(({ game, label }) => {
      const open = () => {
        close();
        timeline.reopen(game);
        scrollTo({ top: 0 });
      };
      const variant = release.variants.length > 0 && label.title;
      const facts = [game.day && dayName(game.day), variant, label.mode].filter(Boolean);
      return html`<li><button @click=${open}>
        <b>${game.summary}</b> <span class="note">${facts.join(" · ")}</span>
      </button></li>`;
    });
    return html`${
      items.length
        ? html`<ol class="recent-games">${items}</ol>`
        : html`<p>When you start a new game or open a link, the game that you leave is kept here.</p>`
    }
    ${isEmbedded ? nothing : backupView(redraw)}`;
  });
}

/**
 * The offer on a fresh daily board.
 * @param {import("../page.js").Frame} page
 */
export function lastGameView({ timeline }) {
  const game = timeline.lastGame;
  if (!game) return nothing;
  const label = game.day === daysAgo(1) ? "Open yesterday’s game" : "Open your last game";
  return html`<button class="link inline" @click=${() => timeline.reopen(game)}>${label}</button>`;
}
