/** Numbers as the pages show them. */

/**
 * @param {number} value
 * @param {number} [digits]
 */
export function number(value, digits = 0) {
  // Intl would take milliseconds for a table of these, on the thread that handles typing.
  return value.toFixed(digits).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/**
 * A percentage that never rounds a doubt to 0% or 100%.
 * @param {number} fraction
 */
export function percent(fraction) {
  if (fraction > 0 && fraction < 0.0005) return "<0.1%";
  if (fraction < 1 && fraction >= 0.995) return ">99%";
  return `${(fraction * 100).toFixed(fraction > 0 && fraction < 0.0995 ? 1 : 0)}%`;
}

/**
 * @param {number} amount
 * @param {string} noun
 */
export function count(amount, noun, plural = `${noun}s`) {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  return milliseconds < 999.5
    ? `${Math.max(1, Math.round(milliseconds))} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}
