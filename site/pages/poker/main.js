import { startPage } from "../../shell/page.js";
import { adviceView } from "./advice.js";
import { detailsView } from "./details.js";
import { Editor } from "./editor.js";
import { link, requestOf } from "./position.js";
import { RangeGrid } from "./range-grid.js";
import { tableView } from "./table.js";

/** Asked while the first cards are picked, so that the solver has built its tables by the flop. */
const WARM_UP = { players: ["AhKh", "QsQd"], board: "2h7h9c4s" };

/** @type {import("./position.js").PokerPage} */
const page = startPage({
  link,
  example: "players=AhKh;QQ+,AKs&board=2h7h9c",
  request: requestOf,
  reset({ players }) {
    editor.select(0);
    return { players: players.map(() => ""), board: "", dead: "", pot: "", bet: "" };
  },
  advice: adviceView,
  board: () => tableView(editor, grid),
  details() {
    if (!page.job) page.query("warm-up", WARM_UP);
    return page.answered(detailsView);
  },
  onKey(_, key) {
    // The key is left unused, so that it lands in the field.
    if (/^[\p{L}\d]$/u.test(key)) typeAfterText();
    return false;
  },
  onPaste: (_, text) => editor.write(editor.place, text.trim().replace(/\s+/g, " ")),
});
const editor = new Editor(page);
const grid = new RangeGrid(editor);

function typeAfterText() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("typed"));
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}
