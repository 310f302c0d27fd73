/** A tile game on several boards. */
import { select, toggle } from "../../../shell/ui/controls.js";
import { EXTRA_GUESSES } from "../position.js";
import { BoardsEditor } from "./editor.js";
import { practice } from "./practice.js";
import { solve } from "./solve.js";
import { limitOf } from "./table.js";

/** @type {import("../page.js").Layout} */
export const MANY_BOARDS = {
  Editor: BoardsEditor,
  modes: { solve, practice },
  settings(page) {
    const { boards, sequence, extra } = page.position;
    const limits = Object.fromEntries(
      EXTRA_GUESSES.map((more) => [more, String(limitOf(boards, more))]),
    );
    return [
      toggle("Sequence: one board at a time", sequence, (on) => page.update({ sequence: on })),
      select("Guesses allowed", limits, String(extra), (more) =>
        page.update({ extra: Number(more) }),
      ),
    ];
  },
};
