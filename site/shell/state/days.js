/** Days by the player's own calendar, as "2026-12-25", which sort as text. */

/** @param {number} days */
export function daysAgo(days) {
  const now = new Date();
  const sameDateInUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(sameDateInUtc).toISOString().slice(0, 10);
}

export const today = () => daysAgo(0);

/** How long a game that was played past midnight is still the one in progress. */
const LONGEST_PAUSE_MS = 2 * 3_600_000;

/** @param {import("./records.js").SavedGame} game */
export function isFromAnEarlierDay(game) {
  const { day, lastDay } = game;
  if (lastDay === null) return false;
  return (isBeingPlayed(game) ? lastDay : (day ?? lastDay)) < today();
}

/** @param {import("./records.js").SavedGame} game */
export function isBeingPlayed({ order }) {
  return Date.now() - order < LONGEST_PAUSE_MS;
}

/** @param {string} day */
export function dayName(day) {
  if (day === today()) return "Today";
  if (day === daysAgo(1)) return "Yesterday";
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year,
  });
}
