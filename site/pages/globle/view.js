/** What the page remembers besides the position. */
import { Entry } from "./entry.js";
import { MapView } from "./map.js";

export class View {
  #page;

  /** @param {import("./position.js").GloblePage} page */
  constructor(page) {
    this.#page = page;
    /** @type {Entry} */
    this.entry = new Entry(page);
    /** @type {MapView} */
    this.map = new MapView((country) => this.entry.set({ country, completing: false }));
  }

  /** @returns {boolean} Whether the solver's opinion may be seen. */
  get isAdvised() {
    const { position, timeline } = this.#page;
    return position.practice === null || timeline.revealed.hintedAt === position.clues.length;
  }

  showHint() {
    const { position, timeline } = this.#page;
    timeline.reveal({ hintedAt: position.clues.length });
  }
}
