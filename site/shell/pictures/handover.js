/** Takes what a picture shows to the page of its game. */
import { siteUrl } from "../release.js";

/** @import {Reading} from "./reading.js" */

const KEY = "puzzle-mastermind-reading";

/** @type {Reading | null} */
let carried = null;

/** @param {Reading} reading */
export function openGameOf(reading) {
  carried = reading;
  try {
    // The next page may have to be loaded afresh.
    sessionStorage.setItem(KEY, JSON.stringify(reading));
  } catch {
    // Storage is blocked, and the copy in memory must do.
  }
  const href = siteUrl(`${reading.game}/`);
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}

/**
 * The reading that was sent to this game's page, if any. It is given only once.
 * @param {string} game
 */
export function takeReading(game) {
  let reading = carried;
  carried = null;
  try {
    reading ??= JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
  } catch {
    // As above.
  }
  return reading?.game === game ? reading : null;
}
