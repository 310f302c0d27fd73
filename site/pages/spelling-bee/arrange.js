/** The ways to lay out the list of words. */

/** @import {WordEntry} from "../../generated/spelling_bee/types.js" */

/**
 * @typedef {object} Arrangement
 * @property {keyof typeof FILTERS} show
 * @property {keyof typeof ORDERS} sort
 * @property {keyof typeof GROUPINGS} group
 * @property {string} search
 */

export const FILTERS = {
  likely: "Likely",
  all: "Everything",
  longShots: "Long shots",
  left: "Not yet found",
  pangrams: "Pangrams",
  palindromes: "Palindromes",
  marked: "Marked",
};
export const ORDERS = { odds: "Likeliest", alphabet: "A to Z", score: "Score", length: "Length" };
export const GROUPINGS = {
  tier: "Likelihood",
  letter: "First letter",
  length: "Length",
  none: "Nothing",
};

/** @type {Record<Arrangement["show"], (entry: WordEntry) => boolean>} */
const KEEPS = {
  likely: ({ tier, fit }) => tier === "likely" || fit === "fills-gap",
  all: () => true,
  longShots: ({ tier }) => tier === "long-shot",
  left: ({ found, mark, fit }) => !found && mark !== "refused" && fit !== "ruled-out",
  pangrams: ({ pangram }) => pangram,
  palindromes: ({ palindrome }) => palindrome,
  marked: ({ mark }) => mark !== null,
};

/** @type {Record<Arrangement["sort"], (a: WordEntry, b: WordEntry) => number>} */
const COMPARES = {
  // The solver lists the likeliest first.
  odds: () => 0,
  alphabet: (a, b) => (a.word < b.word ? -1 : 1),
  score: (a, b) => b.score - a.score,
  length: (a, b) => b.length - a.length,
};

/** @type {Record<Arrangement["group"], (entry: WordEntry) => [number, string]>} A place and a title. */
const GROUP_OF = {
  tier({ tier, fit, mark, found }) {
    if (mark === "refused" && !found) return [4, "Refused"];
    if (fit === "ruled-out") return [3, "Ruled out by the official hints"];
    if (fit === "fills-gap") return [1, "Long shots that fill a gap"];
    return tier === "likely" ? [0, "Likely"] : [2, "Long shots"];
  },
  letter: ({ word }) => [word.charCodeAt(0), word[0].toUpperCase()],
  length: ({ length }) => [length, `${length} letters`],
  none: () => [0, "All"],
};

/**
 * @param {WordEntry[]} words
 * @param {Arrangement} arrangement
 * @returns {[string, string[]][]} Each group's title and words.
 */
export function arranged(words, { show, sort, group, search }) {
  const groupOf = GROUP_OF[group];
  const listed = words
    .filter((entry) => KEEPS[show](entry) && entry.word.includes(search.trim().toLowerCase()))
    .sort((a, b) => groupOf(a)[0] - groupOf(b)[0] || COMPARES[sort](a, b));
  /** @type {Map<string, string[]>} */
  const groups = new Map(listed.map((entry) => [groupOf(entry)[1], []]));
  for (const entry of listed) groups.get(groupOf(entry)[1])?.push(entry.word);
  return [...groups];
}
