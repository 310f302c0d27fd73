/** The settings: the player's marks and own word list. */
import { html, nothing } from "lit-html";
import { reasonOf } from "../../shell/engine/fault.js";
import { select } from "../../shell/ui/controls.js";
import { chooseFile, saveFile } from "../../shell/ui/files.js";
import { count, number } from "../../shell/ui/format.js";
import { readInPieces } from "./files.js";
import { USES } from "./vocabulary.js";

/** @typedef {import("./bee.js").Bee} Bee */
/** @typedef {{text: string, problem?: boolean, progress?: number, undo?: () => void}} Outcome */

/** @param {Bee} bee */
export function settingsView(bee) {
  const { vocabulary, outcome } = bee;
  const { list, marks } = vocabulary;
  const tally = `${number(vocabulary.marked("accepted").length)} accepted, ${number(vocabulary.marked("refused").length)} refused`;
  return html`<div class="stack vocabulary">
    <p><b>Marks:</b> ${marks.size ? tally : "none yet"}. They stay on this device and correct later puzzles.</p>
    <div class="actions">
      <button class="button" ?disabled=${!marks.size} @click=${() => exportMarks(bee)}>Export</button>
      <button class="button" @click=${() => chooseFile((file) => importMarks(bee, file))}>Import</button>
      <button class="button" ?disabled=${!marks.size} @click=${() => clearMarks(bee)}>Clear</button>
    </div>
    <p><b>Word list:</b> ${list ? `${list.name}, with ${count(vocabulary.listSize, "usable word")}` : "load a text file of your own"}.</p>
    ${list ? select("Treat as", USES, list.use, (use) => setList(bee, { ...list, use })) : nothing}
    <div class="actions">
      <button class="button" @click=${() => chooseFile((file) => loadList(bee, file))}>Load a word list</button>
      ${list ? html`<button class="button" @click=${() => removeList(bee)}>Remove</button>` : nothing}
    </div>
    <div role="status">${outcome ? outcomeView(bee, outcome) : nothing}</div>
  </div>`;
}

/**
 * @param {Bee} bee
 * @param {Outcome} outcome
 */
function outcomeView(bee, { text, problem, progress, undo }) {
  const takeBack = () => {
    undo?.();
    report(bee, null);
  };
  return html`<p class=${problem ? "problem" : "note"}>
    ${text}
    ${progress === undefined ? nothing : html`<progress aria-label="Progress" value=${progress}></progress>`}
    ${undo ? html`<button class="link inline" @click=${takeBack}>Put back</button>` : nothing}
  </p>`;
}

/**
 * @param {Bee} bee
 * @param {Outcome | null} next
 */
function report(bee, next) {
  bee.outcome = next;
  bee.heldGroups = null;
  bee.page.render();
}

/** @param {Bee} bee */
function exportMarks({ vocabulary }) {
  const lines = [...vocabulary.marks].map(([word, mark]) => `${word},${mark}\n`).sort();
  saveFile("spelling-bee-marks.csv", `word,mark\n${lines.join("")}`, "text/csv");
}

/** @param {Bee} bee */
function clearMarks(bee) {
  const old = [...bee.vocabulary.marks];
  bee.vocabulary.setMarks(old.map(([word]) => [word, null]));
  const undo = () => bee.vocabulary.setMarks(old);
  report(bee, { text: `Cleared ${count(old.length, "mark")}.`, undo });
}

/**
 * @param {Bee} bee
 * @param {import("./vocabulary.js").OwnList | null} list
 */
function setList(bee, list) {
  bee.heldGroups = null;
  bee.vocabulary.setList(list);
}

/** @param {Bee} bee */
function removeList(bee) {
  const old = bee.vocabulary.list;
  setList(bee, null);
  report(bee, { text: "Removed the word list.", undo: () => setList(bee, old) });
}

/**
 * @param {Bee} bee
 * @param {File} file
 */
function importMarks(bee, file) {
  /** @param {string} text */
  const read = (text) => bee.page.engine.solve({ task: "read-marks", text }, { giveUp: true });
  return takeFile(bee, file, read, (answers) => {
    const marks = new Map(answers.flatMap((answer) => Object.entries(answer.marks)));
    if (!marks.size) throw new Error(`${file.name} has no lines such as “lanai,accepted”.`);
    bee.vocabulary.setMarks(marks);
    return { text: `Imported ${count(marks.size, "mark")}.` };
  });
}

/**
 * @param {Bee} bee
 * @param {File} file
 */
function loadList(bee, file) {
  /** @param {string} text */
  const read = (text) => bee.page.engine.solve({ task: "read-words", text }, { giveUp: true });
  return takeFile(bee, file, read, (answers) => {
    const words = [...new Set(answers.flatMap((answer) => answer.words))];
    if (!words.length) throw new Error(`${file.name} has no words that a puzzle could use.`);
    const old = bee.vocabulary.list;
    setList(bee, { name: file.name, use: old?.use ?? "likely", words: words.join("\n") });
    const text = `Loaded ${count(words.length, "word")} that a puzzle could use.`;
    return old
      ? { text: `${text} They replace ${old.name}.`, undo: () => setList(bee, old) }
      : { text };
  });
}

/**
 * Nothing changes until the whole file has been read.
 * @template {{skipped: number, first_skipped: string | null}} Answer
 * @param {Bee} bee
 * @param {File} file
 * @param {(text: string) => Promise<Answer>} read
 * @param {(answers: Answer[]) => Outcome} apply Says what it did.
 */
async function takeFile(bee, file, read, apply) {
  /** @param {number} progress */
  const showProgress = (progress) => report(bee, { text: `Reading ${file.name}…`, progress });
  try {
    showProgress(0);
    const answers = await readInPieces(bee.page.engine, file, read, showProgress);
    const skipped = answers.reduce((sum, answer) => sum + answer.skipped, 0);
    const example = answers.find((answer) => answer.skipped)?.first_skipped;
    const aside = ` Skipped ${count(skipped, "entry", "entries")}, such as “${example}”.`;
    const { text, undo } = apply(answers);
    report(bee, { text: text + (skipped ? aside : ""), undo });
  } catch (error) {
    report(bee, { text: reasonOf(error), problem: true });
  }
}
