import { startPage } from "../../shell/page.js";
import { adviceView } from "./advice.js";
import { detailsView } from "./details.js";
import { Editor } from "./editor.js";
import { keeping, link, requestOf } from "./position.js";
import { RangeGrid } from "./range-grid.js";
import { tableView } from "./table.js";

/**
 * Asked while the first cards are picked, so that the solver has built its tables by the flop.
 * @type {import("../../generated/poker/types.js").AdviseRequest}
 */
const WARM_UP = { players: ["AhKh", "QsQd"], board: "2h7h9c4s" };

/** @type {import("./position.js").PokerGame} */
const game = {
  link,
  keeping,
  example: () => "players=AhKh;QQ+,AKs&board=2h7h9c",
  view(page) {
    const editor = new Editor(page);
    return { editor, grid: new RangeGrid(editor) };
  },
  request: requestOf,
  warmUp: (position) => (requestOf(position) ? null : WARM_UP),
  reset({ players }, { editor }) {
    editor.select(0);
    return { players: players.map(() => ""), board: "", dead: "", pot: "", bet: "" };
  },
  onChange: (page) => page.view.editor.follow(),
  advice: adviceView,
  board: ({ view }) => tableView(view.editor, view.grid),
  details: (page) => page.answered(detailsView),
  onKey(_, key) {
    // The key is left unused, so that it lands in the field.
    if (/^[\p{L}\d]$/u.test(key)) typeAfterText();
    return false;
  },
  onPaste: ({ view: { editor } }, text) =>
    editor.write(editor.place, text.trim().replace(/\s+/g, " ")),
};
startPage(game);

function typeAfterText() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("typed"));
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}
