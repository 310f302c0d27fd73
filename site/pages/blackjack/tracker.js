/** The shoe tracker: what is left, the count, and the edge on the next round. */
import { html, nothing } from "lit-html";
import { Entry } from "../../kits/board-game/entry.js";
import { rankLabel } from "../../kits/cards/card.js";
import { toggle } from "../../shell/ui/controls.js";
import { columnsView, figuresView, signed } from "./advice.js";
import { move, VALUES } from "./board.js";
import { gameRequest } from "./position.js";

const entry = new Entry({
  label: "Cards seen",
  key: "seen",
  placeholder: "5 K 3 3 A",
  inputMode: "text",
  changes: ({ seen }) => ({ seen: seen.join("") }),
});

/** @param {string} cards */
export function asText(cards) {
  return [...cards].map(rankLabel).join(" ");
}

/** @param {import("./round.js").Round} round */
export function trackerCard(round) {
  const { page } = round;
  const { track, seen } = page.position;
  const tracking = () => html`${page.answered(shoeView)} ${edgeView(round)}
    ${entry.view(page, asText(seen))} ${move("Shuffle", () => round.shuffle(), seen !== "")}`;
  return html`<section class="card tracker">
    ${toggle("Track the shoe", track, (on) => page.update({ track: on, seen: "" }))}
    ${track ? tracking() : nothing}
  </section>`;
}

/** @param {any} answer */
function shoeView({ shoe, rules }) {
  const left = VALUES.map((rank) => ({
    label: rankLabel(rank),
    figure: `${shoe.left[rank]}`,
    height: shoe.left[rank] / (rules.decks * (rank === "T" ? 16 : 4)),
  }));
  const counts = [
    ["Hi-Lo count", signed(shoe.running_count)],
    ["True count", signed(shoe.true_count, 1)],
    ["Cards left", shoe.cards],
  ];
  return [figuresView(counts), columnsView(left)];
}

/** @param {import("./round.js").Round} round */
function edgeView({ page, isEmpty }) {
  const { seen } = page.position;
  let text = "The exact edge on the next round shows here between hands.";
  if (isEmpty && seen) {
    const { answer, error } = page.query("edge", { ...gameRequest(page.position), seen });
    text = error ? "These cards leave no whole round to work out." : "Working out the edge…";
    text = answer?.reason ?? text;
  }
  return html`<p class="edge">${text}</p>`;
}
