/** The honeycomb, the fields for its letters and the words found, and the ways to help. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { HIVE_SIZE } from "../../generated/spelling_bee/constants.js";
import { textOf } from "../../shell/ui/controls.js";
import { pickClue, scrollToClue } from "./clue.js";
import { jumpToWords } from "./words.js";

/** @typedef {import("./bee.js").Bee} Bee */

/** Pasted text longer than this is more than seven letters and their separators. */
const LONGEST_LETTERS = 60;

/** @param {string} id */
function field(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * Typing anywhere goes to the field that needs it: moving the focus takes the key along.
 * @param {Bee} bee
 * @param {string} key
 */
export function takeKey(bee, key) {
  if (/^([a-z]|Backspace)$/i.test(key)) field(bee.answer ? "found" : "letters").focus();
  return false;
}

/** @param {Bee} bee */
export function boardView(bee) {
  const { page } = bee;
  /** @param {ClipboardEvent} event */
  const pasteLetters = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // The field would lose the line breaks, which show the centre of a honeycomb.
    if (text.length <= LONGEST_LETTERS && (bee.answer || !text.trim().includes("\n"))) return;
    event.preventDefault();
    bee.enter(text, "any");
  };
  return html`<div class="stack board">
    <div class="hive-and-letters">
      ${hiveView(bee)}
      <label class="field">
        <span>Letters</span>
        <input id="letters" maxlength=${LONGEST_LETTERS} aria-describedby="letters-note"
          autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false"
          .value=${live(page.position.letters)} @paste=${pasteLetters}
          @input=${(/** @type {Event} */ event) => bee.setLetters(textOf(event))} />
        <small id="letters-note" class="note" aria-hidden="true">Centre first, or tap a letter to make it the centre.</small>
      </label>
    </div>
    ${helpView(bee)}
    <div id="adding">
      ${foundForm(bee)}
      ${noteView(bee)}
    </div>
  </div>`;
}

/** @param {Bee} bee */
function noteView(bee) {
  if (!bee.note) return nothing;
  const { text, isWarning, otherLetters } = bee.note;
  const offer =
    otherLetters &&
    html`<button class="link inline" @click=${() => bee.setLetters(otherLetters)}>Start a puzzle with these letters</button>`;
  return html`<p class=${isWarning ? "warning" : "added"}>${text} ${offer || nothing}</p>`;
}

/** @param {Bee} bee */
function helpView(bee) {
  const { answer, revealed } = bee;
  const showCounts = () => document.querySelector(".hints")?.scrollIntoView();
  // A clue that is already open is the one that the player wants to see.
  const showClue = () => {
    const isOpen = answer?.hint_order.includes(revealed.clue);
    if (isOpen) scrollToClue();
    else if (answer) pickClue(bee, answer, "");
  };
  return html`<div class="ways" role="group" aria-label="Help">
    <button class="button" ?disabled=${!answer?.hints.lengths.length} @click=${showCounts}>Hint grid</button>
    <button class="button" ?disabled=${!answer} @click=${showClue}>A clue</button>
    <button class="button" ?disabled=${!answer} @click=${() => jumpToWords(bee)}>Answers</button>
  </div>`;
}

/** @param {Bee} bee */
function hiveView(bee) {
  const letters = [...(bee.answer?.letters ?? bee.typed)];
  /** @param {number} place */
  const choose = (place) => {
    if (!place || !letters[place]) return field("letters").focus();
    const swapped = letters.with(0, letters[place]).with(place, letters[0]);
    bee.page.update({ letters: swapped.join("") });
  };
  const cells = Array.from({ length: HIVE_SIZE }, (_, place) => {
    const letter = letters[place]?.toUpperCase();
    const label = place ? `Make ${letter} the centre` : `Centre letter ${letter}`;
    const isDoubted = bee.page.doubts.some(
      ({ tile }) => tile !== null && bee.typed[tile] === letters[place],
    );
    return html`<button class="cell ${place === letters.length ? "next" : ""} ${isDoubted ? "doubted" : ""}"
      aria-label=${letter ? label + (isDoubted ? ", check this" : "") : "Empty cell"} tabindex=${letter ? 0 : -1} @click=${() => choose(place)}>
      <svg viewBox="0 0 100 87" aria-hidden="true"><path d="M3 43.5 26.5 3h47L97 43.5 73.5 84h-47z" /></svg>
      <span>${letter}</span>
    </button>`;
  });
  return html`<div class="hive" role="group" aria-label="Honeycomb">${cells}</div>`;
}

/** @param {Bee} bee */
function foundForm(bee) {
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    const input = field("found");
    const text = input.value;
    // Emptied at once, for a quick typist. A word that does not count comes back to be mended.
    input.value = "";
    if (await bee.enter(text, "found")) return;
    if (input.value) return;
    input.value = text;
    input.select();
  };
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\S\s+\S/.test(text)) return;
    event.preventDefault();
    bee.enter(text, "any");
  };
  return html`<form class="found-form" @submit=${submit}>
    <input id="found" aria-label="Words you have found" placeholder="Type or paste found words"
      autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false"
      enterkeyhint="enter" ?disabled=${!bee.answer} @paste=${paste} />
    <button class="button" ?disabled=${!bee.answer}>Add</button>
  </form>`;
}
