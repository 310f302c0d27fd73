/** A tile game on several boards. */
import { select, toggle } from "../../../shell/ui/controls.js";
import { limitsFor } from "../position.js";
import { BoardsEditor } from "./editor.js";
import { practice } from "./practice.js";
import { review } from "./review.js";
import { solve } from "./solve.js";
import { limitOf, usualLimit } from "./table.js";

/** @type {import("../page.js").Layout} */
export const MANY_BOARDS = {
  Editor: BoardsEditor,
  modes: { solve, review, practice },
  settings(page) {
    const { boards, sequence } = page.position;
    const usual = usualLimit(page.position);
    const limits = Object.fromEntries(
      limitsFor(boards).map((limit) => [
        limit,
        limit === usual ? `${limit} (usual)` : String(limit),
      ]),
    );
    return [
      toggle("Sequence: one board at a time", sequence, (on) => page.update({ sequence: on })),
      select("Guesses allowed", limits, String(limitOf(page.position)), (limit) =>
        page.update({ limit: Number(limit) === usual ? 0 : Number(limit) }),
      ),
    ];
  },
};
