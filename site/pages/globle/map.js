/** Shows an answer on the globe. */
import { html, nothing } from "lit-html";
import { percent } from "../../shell/ui/format.js";
import { borderOf, places } from "./atlas.js";
import { Globe } from "./globe.js";
import { ringAround } from "./rings.js";

const MOST_RINGS = 8;
const NAMED_CANDIDATES = 3;

export class MapView {
  /** @param {(name: string) => void} onPick */
  constructor(onPick) {
    this.globe = new Globe((id) => onPick(places[id].name));
  }

  /** @param {boolean} advised Whether the solver's opinion may be seen. */
  view(advised) {
    const chanceKey = html`<span><i class="swatch likely"></i>More likely</span>`;
    return html`<div class="globe">
        ${this.globe.canvas}
        <button class="button zoom" aria-label="Zoom out" @click=${() => this.globe.zoomBy(-1)}>−</button>
        <p class="note key">
          ${advised ? chanceKey : nothing}
          <span><i class="swatch guess"></i>Guessed</span>
          <span><i class="swatch ring"></i>A clue’s distance</span>
        </p>
        <button class="button zoom" aria-label="Zoom in" @click=${() => this.globe.zoomBy(1)}>+</button>
      </div>`;
  }

  /**
   * @param {import("./position.js").Answer | null} answer
   * @param {boolean} isWorldle
   */
  show(answer, isWorldle) {
    const clues = answer?.clues ?? [];
    const odds = (clues.length > 0 && answer?.odds) || {};
    const best = Math.max(...Object.values(odds));
    const likeliest = Object.keys(odds).filter((id) => odds[id] > best / 20);
    const suggested = answer?.suggestions?.[0]?.iso3;
    const named = new Set([
      ...(suggested ? [suggested] : []),
      ...likeliest.slice(0, NAMED_CANDIDATES),
      ...clues.map(({ iso3 }) => iso3).reverse(),
    ]);
    /** @param {string} id */
    const chance = (id) => (odds[id] && !answer?.solved ? ` ${percent(odds[id])}` : "");
    this.globe.show({
      shades: Object.fromEntries(Object.keys(odds).map((id) => [id, Math.sqrt(odds[id] / best)])),
      guessed: clues.map(({ iso3 }) => iso3),
      rings: clues
        .filter(({ km }) => km)
        .slice(-MOST_RINGS)
        .map(({ iso3, km }) =>
          ringAround(isWorldle ? [places[iso3].point] : borderOf(iso3), km ?? 0),
        ),
      labels: [...named].map((id) => [id, places[id].name + chance(id)]),
      territories: isWorldle,
    });
    const focus = likeliest[0] ?? suggested ?? clues.at(-1)?.iso3;
    if (focus) this.globe.turnTo(focus, likeliest.slice(0, NAMED_CANDIDATES));
  }
}
