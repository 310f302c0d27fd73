/** The table's rules: their controls, and their fields in a link. */
import { html } from "lit-html";
import { select, toggle } from "../../shell/ui/controls.js";

/** @typedef {Record<string, string | number | boolean>} Rules By the request's keys. */

/**
 * @typedef {object} Rule
 * @property {string} field Its name in a link.
 * @property {string} label
 * @property {string | number | boolean} usual What a link without the field means.
 * @property {[text: string, value: string | number | boolean, label: string][]} [options] For a
 *   rule that is not a switch. The text is the link's.
 */

/** @type {Record<string, Rule>} */
const RULES = {
  decks: {
    field: "decks",
    label: "Decks",
    usual: 6,
    options: [1, 2, 3, 4, 5, 6, 7, 8].map((decks) => [`${decks}`, decks, `${decks}`]),
  },
  hit_soft_17: { field: "h17", label: "Dealer hits soft 17", usual: false },
  dealer_peeks: { field: "peek", label: "Dealer peeks for blackjack", usual: true },
  blackjack_pays: {
    field: "pays",
    label: "Blackjack pays",
    usual: 1.5,
    options: [
      ["3:2", 1.5, "3 to 2"],
      ["6:5", 1.2, "6 to 5"],
      ["1:1", 1, "1 to 1"],
    ],
  },
  late_surrender: { field: "surrender", label: "Late surrender", usual: true },
  double_on: {
    field: "double",
    label: "Double on",
    usual: "any two",
    options: [
      ["any", "any two", "Any two cards"],
      ["8-11", "hard 8-11", "Hard 8 to 11"],
      ["9-11", "hard 9-11", "Hard 9 to 11"],
      ["10-11", "hard 10-11", "Hard 10 or 11"],
    ],
  },
  double_after_split: { field: "das", label: "Double after split", usual: true },
  max_split_hands: {
    field: "splits",
    label: "Split up to",
    usual: 4,
    options: [1, 2, 3, 4].map((n) => [`${n}`, n, n === 1 ? "No splitting" : `${n} hands`]),
  },
  resplit_aces: { field: "rsa", label: "Resplit aces", usual: false },
};

/** @type {NonNullable<Rule["options"]>} */
const SWITCH = [
  ["0", false, "Off"],
  ["1", true, "On"],
];

/**
 * @param {Rule} rule
 * @param {unknown} value
 */
function textFor({ options = SWITCH }, value) {
  return options.find((option) => option[1] === value)?.[0] ?? "";
}

/**
 * @param {Rule} rule
 * @param {string} text
 */
function valueFor({ options = SWITCH }, text) {
  return options.find((option) => option[0] === text)?.[1];
}

/**
 * @param {import("../../shell/state/link.js").LinkFields} fields
 * @returns {Rules}
 */
export function readRules(fields) {
  const entries = Object.entries(RULES).map(([key, rule]) => {
    const text = fields.text(rule.field);
    const value = text ? valueFor(rule, text) : rule.usual;
    if (value === undefined) throw fields.damaged(rule.field);
    return [key, value];
  });
  return Object.fromEntries(entries);
}

/** @param {Rules} rules */
function unusual(rules) {
  return Object.entries(rules).filter(([key, value]) => value !== RULES[key].usual);
}

/** @param {Rules} rules */
export function linkedRules(rules) {
  return Object.fromEntries(
    unusual(rules).map(([key, value]) => [RULES[key].field, textFor(RULES[key], value)]),
  );
}

/** @param {Rules} rules */
export function requestRules(rules) {
  const changed = unusual(rules);
  return changed.length ? Object.fromEntries(changed) : undefined;
}

export function showRules() {
  const card = document.querySelector(".rules");
  card?.scrollIntoView();
  card?.querySelector("select")?.focus({ preventScroll: true });
}

/** @param {import("./position.js").BlackjackPage} page */
export function rulesCard(page) {
  const { rules } = page.position;
  // A play chosen in the trainer may not be legal under the new rules.
  /** @param {Rules} changes */
  const change = (changes) => page.update({ rules: { ...rules, ...changes }, choice: "" });
  const controls = Object.entries(RULES).map(([key, rule]) => {
    if (!rule.options) return toggle(rule.label, !!rules[key], (on) => change({ [key]: on }));
    const labels = Object.fromEntries(rule.options.map(([text, , label]) => [text, label]));
    return select(rule.label, labels, textFor(rule, rules[key]), (text) =>
      change({ [key]: valueFor(rule, text) ?? rule.usual }),
    );
  });
  return html`<section class="card rules">
    <h2>Table rules</h2>
    ${presetView(page, change)} ${controls}
  </section>`;
}

/**
 * @param {import("./position.js").BlackjackPage} page
 * @param {(rules: Rules) => void} change
 */
function presetView(page, change) {
  /** @type {{preset: string, title: string, rules: Rules}[]} */
  const presets = page.query("presets", {}).answer?.presets ?? [];
  const current = presets.find(({ rules }) =>
    Object.keys(rules).every((key) => rules[key] === page.position.rules[key]),
  );
  const titles = Object.fromEntries(presets.map(({ preset, title }) => [preset, title]));
  const options = current ? titles : { ...titles, "": "Your own" };
  return select("Table", options, current?.preset ?? "", (chosen) =>
    change(presets.find(({ preset }) => preset === chosen)?.rules ?? {}),
  );
}
