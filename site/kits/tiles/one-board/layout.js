/** A tile game on one board. */
import { nothing } from "lit-html";
import { STRATEGIES } from "../../../generated/tiles/constants.js";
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
  settings(page) {
    const { habits } = page.view;
    const { strategy } = page.position;
    const isShown = habits.chosen.details || strategy !== STRATEGIES[0];
    return [
      habits.toggle("Details and other strategies", "details"),
      isShown
        ? select("Strategy", STRATEGY_NAMES, strategy, (chosen) =>
            page.update({ strategy: chosen }),
          )
        : nothing,
    ];
  },
};
