/** Form controls that look and behave the same in every game. */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * The text of the field that an event came from.
 * @param {Event} event
 */
export function textOf({ target }) {
  return /** @type {HTMLInputElement} */ (target).value;
}

/**
 * For a button that removes something, and so leaves the next such button under the finger.
 * @param {() => void} action
 */
export function oncePerDoubleTap(action) {
  return (/** @type {MouseEvent} */ { detail }) => detail > 1 || action();
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onChange
 */
export function toggle(label, on, onChange) {
  /** @param {Event} event */
  const change = ({ target }) => onChange(/** @type {HTMLInputElement} */ (target).checked);
  return html`<label class="setting">
    <span>${label}</span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${change} />
  </label>`;
}

/**
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options Labels by value.
 * @param {string} chosen
 * @param {(value: Value) => void} onChange
 */
export function select(label, options, chosen, onChange) {
  /** @param {Event} event */
  const change = (event) => onChange(/** @type {Value} */ (textOf(event)));
  return html`<label class="setting">
    <span>${label}</span>
    <select aria-label=${label} @change=${change}>
      ${Object.entries(options).map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select>
  </label>`;
}

/**
 * A row of buttons of which one is chosen.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options Labels by value.
 * @param {string} chosen
 * @param {(value: Value) => void} onChange
 */
export function segments(label, options, chosen, onChange) {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${Object.entries(options).map(
      ([value, text]) =>
        html`<button aria-pressed=${value === chosen} @click=${() => onChange(/** @type {Value} */ (value))}>${text}</button>`,
    )}
  </div>`;
}

/**
 * A horizontal bar. It is decoration: put the figure beside it.
 * @param {number} fraction
 */
export function bar(fraction) {
  // The page's policy refuses style attributes, but allows the property.
  return html`<span class="bar" aria-hidden="true" .style=${`--fill: ${fraction}`}></span>`;
}

/**
 * The values of a control's options, in order.
 * @template {string} Value
 * @param {Record<Value, unknown>} options
 */
export function keysOf(options) {
  return /** @type {Value[]} */ (Object.keys(options));
}
