/** A tile game on one board. */
import { select } from "../../../shell/ui/controls.js";
import { OneBoardEditor } from "./editor.js";
import { practice } from "./practice.js";
import { review } from "./review.js";
import { solve } from "./solve.js";

/** @type {Record<import("../position.js").TilePosition["strategy"], string>} */
const STRATEGY_NAMES = {
  best: "Fewest guesses",
  entropy: "Most information",
  minimax: "Safest worst case",
  staged: "Explore, then win",
  frequency: "Common symbols",
};

/** @type {import("../page.js").Layout} */
export const ONE_BOARD = {
  Editor: OneBoardEditor,
  modes: { solve, review, practice },
  settings: (page) =>
    select("Strategy", STRATEGY_NAMES, page.position.strategy, (strategy) =>
      page.update({ strategy }),
    ),
};
