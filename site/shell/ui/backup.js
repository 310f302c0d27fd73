/** The buttons that save everything to one file, and bring it back. */
import { html } from "lit-html";
import {
  conflicts,
  exportAll,
  importAll,
  MAX_BACKUP_MEGABYTES,
  readBackup,
} from "../state/backup.js";
import { today } from "../state/days.js";
import { MOST_RECENT } from "../state/records.js";
import { toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { chooseFile, saveFile } from "./files.js";

/** @import {Backup} from "../state/backup.js" */

/** @type {Record<string, string>} What the shell's own names hold. A game's names say it themselves. */
const THINGS = {
  game: "current game",
  recent: "recent games",
  options: "settings",
  position: "older game",
  migrated: "older game",
};

/** @param {() => void} redraw Called after an import. */
export function backupView(redraw) {
  const save = () => saveFile(`puzzle-mastermind-${today()}.json`, exportAll(), "application/json");
  return html`<div class="stack backup">
    <p class="note">Everything stays on this device, and a browser may erase it when it goes unused. A backup holds the games and settings of every solver.</p>
    <div class="actions">
      <button class="button" @click=${save}>Export a backup</button>
      <button class="button" @click=${() => chooseFile((file) => take(file, redraw))}>Import a backup</button>
    </div>
  </div>`;
}

/**
 * @param {File} file
 * @param {() => void} redraw
 */
async function take(file, redraw) {
  /** @type {Backup} */
  let backup;
  try {
    if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20) {
      throw new Error(`is larger than ${MAX_BACKUP_MEGABYTES} MB`);
    }
    backup = readBackup(await file.text().catch(() => Promise.reject(new Error("can’t be read"))));
  } catch (error) {
    const problem = `${file.name} ${/** @type {Error} */ (error).message}.`;
    return report("Nothing was imported", problem, true);
  }
  /** @param {string[]} replaced */
  const finish = (replaced) => {
    const failed = new Set(importAll(backup, replaced).map(describe));
    redraw();
    if (!failed.size)
      return report(
        "Imported",
        `${file.name} was imported. Each solver keeps its last ${MOST_RECENT} recent games.`,
      );
    const cause =
      "Storage is full or blocked, or they come from another version of this site and can’t be merged with yours.";
    report("Partly imported", `These were not saved: ${[...failed].join("; ")}. ${cause}`, true);
  };
  const differing = conflicts(backup);
  if (differing.length) askWhich(differing, finish);
  else finish([]);
}

/**
 * @param {string[]} names
 * @param {(replaced: string[]) => void} finish
 */
function askWhich(names, finish) {
  /** @type {Set<string>} */
  const replaced = new Set();
  openDialog("Import a backup", ({ close }) => {
    const done = () => {
      close();
      finish([...replaced]);
    };
    return html`<p>The file’s games will be added to yours. These differ from the file’s, and stay as they are unless you choose to replace them.</p>
      <div>${names.map((name) => toggle(`Replace ${describe(name)}`, false, (on) => (on ? replaced.add(name) : replaced.delete(name))))}</div>
      <button class="button primary" @click=${done}>Import</button>`;
  });
}

/** @param {string} name Such as "some-game:own-words", which becomes "Some game: own words". */
function describe(name) {
  const [game, thing] = name.replaceAll("-", " ").split(":");
  if (!thing) return `the site’s ${game}`;
  return `${game[0].toUpperCase()}${game.slice(1)}: ${Object.hasOwn(THINGS, thing) ? THINGS[thing] : thing}`;
}

/**
 * @param {string} title
 * @param {string} message
 */
function report(title, message, isProblem = false) {
  openDialog(title, () => html`<p class=${isProblem ? "problem" : ""} role="alert">${message}</p>`);
}
