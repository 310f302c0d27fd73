/** What the page remembers besides the position. */
import { Entry } from "./entry.js";
import { MapView } from "./map.js";

export class View {
  /** The practice position for which the player has asked for a hint. */
  #hinted = "";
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
    return position.practice === null || this.#hinted === timeline.text;
  }

  showHint() {
    this.#hinted = this.#page.timeline.text;
    this.#page.render();
  }
}
