/** The seats and the board, and under them the tools for whichever is chosen. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { FULL_BOARD, MAX_PLAYERS } from "../../generated/poker/constants.js";
import { cardFace } from "../../kits/cards/card.js";
import { segments, select, textOf } from "../../shell/ui/controls.js";
import { icon } from "../../shell/ui/icons.js";
import { callView } from "./advice.js";
import { pickerView } from "./picker.js";
import { seatName } from "./position.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Place} Place */

const OPPONENTS = Object.fromEntries(
  Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => [index + 1, String(index + 1)]),
);

/** @param {Place} place */
function placeName(place) {
  return typeof place === "number" ? seatName(place) : { board: "Board", dead: "Dead" }[place];
}

/**
 * @param {Editor} editor
 * @param {import("./range-grid.js").RangeGrid} grid
 */
export function tableView(editor, grid) {
  const { place, seats } = editor;
  const isPainting = typeof place === "number" && editor.tool === "range";
  return html`<div class="places yours">${placeView(editor, 0)}${placeView(editor, "board")}</div>
    <div class="places">
      ${select("Opponents", OPPONENTS, String(seats.length - 1), (count) => editor.setOpponents(Number(count)))}
      ${seats.slice(1).map((seat) => placeView(editor, seat))}${placeView(editor, "dead")}
    </div>
    ${entryView(editor)}
    ${isPainting ? grid.view() : pickerView(editor)}
    ${
      typeof place === "number" && place > 0 && seats.length > 2
        ? html`<button class="link" @click=${() => editor.remove(place)}>Remove player ${place + 1}</button>`
        : nothing
    }
    <div class="stakes">
      ${amountView(editor, "pot", "Pot, with the bet")}${amountView(editor, "bet", "Bet to call")}
    </div>
    ${editor.page.answered(callView)}`;
}

/**
 * @param {Editor} editor
 * @param {Place} place
 */
function placeView(editor, place) {
  const cards = editor.cards(place);
  const text = cards.length ? "" : editor.text(place).trim();
  const blank = place === "dead" ? "None" : place && place !== "board" ? "Random" : "";
  const words = cards.length ? "" : text || blank;
  const slots = Math.max(cards.length, place === "board" ? FULL_BOARD : place === "dead" ? 0 : 2);
  return html`<button
    class="place"
    aria-pressed=${place === editor.place}
    @click=${() => editor.select(place)}
  >
    <span class="eyebrow">${placeName(place)}</span>
    ${
      words
        ? html`<span class="words">${words}</span>`
        : html`<span class="faces">${Array.from({ length: slots }, (_, slot) => cardFace(cards[slot] ?? ""))}</span>`
    }
  </button>`;
}

/** @param {Editor} editor */
function entryView(editor) {
  const { place } = editor;
  const isSeat = typeof place === "number";
  const key = String(place);
  /** @param {Event} event */
  const type = (event) =>
    editor.type(key, textOf(event), (text, gesture) => editor.write(place, text, gesture));
  const clear = () => {
    editor.select(place, editor.tool);
    editor.write(place, "");
  };
  const tools = { cards: "Cards", range: "Range" };
  return html`<div class="entry">
    <div class="typed">
      <input
        id="typed"
        aria-label="${placeName(place)}, as text"
        placeholder=${isSeat ? "AhKh or TT+" : `${placeName(place)} cards, such as 2h7h9c`}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        maxlength="20000"
        .value=${live(editor.draft(key) ?? editor.text(place))}
        @input=${type}
        @change=${() => editor.commitDraft()}
      />
      <button class="icon-button" aria-label="Clear" @click=${clear}>${icon("close")}</button>
    </div>
    ${isSeat ? segments("Enter as", tools, editor.tool, (tool) => editor.select(place, tool)) : nothing}
  </div>`;
}

/**
 * @param {Editor} editor
 * @param {"pot" | "bet"} key
 * @param {string} label
 */
function amountView(editor, key, label) {
  const { page } = editor;
  /** @param {Event} event */
  const type = (event) =>
    editor.type(key, textOf(event), (text, gesture) => editor.update({ [key]: text }, gesture));
  return html`<label class="field">
    <span>${label}</span>
    <input
      inputmode="decimal"
      autocomplete="off"
      maxlength="24"
      placeholder="For pot odds"
      .value=${live(editor.draft(key) ?? page.position[key])}
      @input=${type}
      @change=${() => editor.commitDraft()}
    />
  </label>`;
}
