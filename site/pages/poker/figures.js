/** Poker's figures, which need more digits than the other games'. */
import { number } from "../../shell/ui/format.js";

/**
 * A percentage that never rounds a doubt to 0% or 100%.
 * @param {number} fraction
 * @param {number} digits
 */
export function share(fraction, digits) {
  const [points, least] = [100 * fraction, 10 ** -digits];
  if (points > 0 && points < least) return `<${number(least, digits)}%`;
  if (points < 100 && points > 100 - least) return `>${number(100 - least, digits)}%`;
  return `${number(points, points % 100 ? digits : 0)}%`;
}

/** @param {number} [margin] An exact answer has none. */
export function plusOrMinus(margin = 0) {
  return `±${number(Math.max(100 * margin, 0.1), 1)}`;
}

/** @param {{exact: boolean}} answer */
export function digitsOf({ exact }) {
  return exact ? 2 : 1;
}

/** @param {string} text */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
