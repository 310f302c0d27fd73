/** What the page remembers besides the position. */
import { Entry } from "../../kits/board-game/entry.js";
import { Match } from "../../kits/board-game/match.js";
import { EMPTY_BOARD } from "./cells.js";
import { after, CHOICES, engineMoves, setUp } from "./position.js";

export class View {
  /** @type {keyof typeof import("./set-up.js").PENS} Any but "turns" sets up a position. */
  pen = "turns";
  #page;

  /** @param {import("./position.js").Page} page */
  constructor(page) {
    this.#page = page;
    /** @type {Match} */
    this.match = new Match(page, CHOICES, () => {
      const column = engineMoves(page.position) && page.answer?.move;
      return column ? after(page.position, column) : null;
    });
    /** @type {Entry} */
    this.entry = new Entry(page, {
      label: "Type or paste the moves or the board",
      placeholder: "4453",
      inputMode: "numeric",
      takesLines: true,
      async apply(text) {
        const { moves, board } = await page.engine.solve({ task: "read", text });
        page.update(
          moves ? { ...setUp(EMPTY_BOARD), moves, at: moves.length } : setUp(board.join("")),
        );
      },
    });
  }

  /** @param {View["pen"]} pen */
  pickUp(pen) {
    this.pen = pen;
    this.#page.render();
  }
}
