/** Takes what a picture shows to the page of its game. */
import { siteUrl } from "../release.js";

/** @import {Reading} from "./reading.js" */

const KEY = "puzzle-mastermind-reading";

/** @type {Reading[] | null} */
let carried = null;

/** @param {Reading[]} readings The first decides the game. */
export function openGameOf(readings) {
  carried = readings;
  try {
    // The next page may have to be loaded afresh.
    sessionStorage.setItem(KEY, JSON.stringify(readings));
  } catch {
    // Storage is blocked, and the copy in memory must do.
  }
  const href = siteUrl(`${readings[0].game}/`);
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}

/**
 * The readings that were sent to this game's page. They are given only once.
 * @param {string} game
 */
export function takeReadings(game) {
  let readings = carried;
  carried = null;
  try {
    readings ??= JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
  } catch {
    // As above.
  }
  return readings?.[0].game === game ? readings : [];
}
