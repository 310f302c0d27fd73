/** The player's way of laying out the words, which serves every puzzle. */
import { Saved } from "../../shell/state/saved.js";
import { FILTERS, GROUPINGS, ORDERS } from "./arrange.js";

/** @typedef {Omit<import("./arrange.js").Arrangement, "search">} Layout */

/** @type {Layout} */
const USUAL = { show: "likely", sort: "odds", group: "tier" };

/** @type {Saved<Layout>} */
const saved = new Saved("spelling-bee:sort-order", {
  label: "sort order",
  version: 1,
  read({ show, sort, group }) {
    const isKnown =
      Object.hasOwn(FILTERS, show) &&
      Object.hasOwn(ORDERS, sort) &&
      Object.hasOwn(GROUPINGS, group);
    if (!isKnown) throw new TypeError("not a layout");
    return { show, sort, group };
  },
});

export class Arranger {
  layout = saved.load() ?? USUAL;

  constructor() {
    saved.watch(() => {
      this.layout = saved.load() ?? USUAL;
    });
  }

  /** @param {Partial<Layout>} changes */
  change(changes) {
    this.layout = { ...this.layout, ...changes };
    saved.save(this.layout);
  }
}
