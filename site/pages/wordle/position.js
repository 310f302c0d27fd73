/** Wordle's settings, and its link. */
import { ANSWER_LISTS } from "../../generated/wordle/constants.js";
import { tileKeeping } from "../../kits/tiles/keeping.js";
import { linkFormat } from "../../kits/tiles/position.js";
import { WORDS } from "../../kits/tiles/word-game.js";

/** @import {TileRules} from "../../kits/tiles/position.js" */
/** @import {Settings} from "../../shell/engine/tasks.js" */

/** @type {TileRules<Settings<import("../../generated/wordle/types.js").Tasks, "hard" | "answers">>} */
export const RULES = {
  ...WORDS,
  boardCounts: [1],
  defaults: { hard: false, answers: ANSWER_LISTS[0] },
  readOptions: (fields) => ({
    hard: fields.flag("hard"),
    answers: fields.choice("answers", ANSWER_LISTS),
  }),
};

export const link = linkFormat(RULES);
export const keeping = tileKeeping(RULES);
