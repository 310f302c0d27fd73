/** A dialog that asks for one word or equation. */
import { html } from "lit-html";
import { askForText } from "../../../shell/ui/dialog.js";

/** @param {Omit<Parameters<typeof askForText>[0], "field">} question */
export function askForGuess(question) {
  askForText({
    ...question,
    field: (onInput) =>
      html`<input required autofocus autocomplete="off" autocapitalize="characters" spellcheck="false" @input=${onInput} />`,
  });
}
