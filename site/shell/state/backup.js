/** Everything that the site has saved, as one file, and that file's way back in. */
import {
  asRecent,
  readGames,
  readSession,
  savedRecent,
  savedSession,
  sessionPlace,
  VERSION,
} from "./records.js";
import { PREFIX, savedNames, store, unsaved } from "./saved.js";

/** @import {SavedGame} from "./records.js" */

/** @typedef {Map<string, {version: number, value: unknown}>} Backup Saved values by name. */

const KIND = "Puzzle Mastermind backup";
const FILE_VERSION = 1;
/** Browsers let a site keep about five million characters. */
export const MAX_BACKUP_MEGABYTES = 20;
const MOST_VALUES = 1000;
const VERSION_1_NAMES = ["position", "migrated"];

export function exportAll() {
  const values = Object.fromEntries(
    [...onDevice(), ...unsaved].map(([name, { version, value }]) => [name, { version, value }]),
  );
  return JSON.stringify({ kind: KIND, version: FILE_VERSION, values });
}

/**
 * Throws an error whose message follows the file's name.
 * @param {string} text
 * @returns {Backup}
 */
export function readBackup(text) {
  const file = parsed(text);
  if (file?.kind !== KIND || file.values?.constructor !== Object) {
    throw new Error(text.includes(KIND) ? "is cut short or damaged" : "is not one of our backups");
  }
  if (file.version !== FILE_VERSION) throw new Error("comes from a newer version of this site");
  const entries = Object.entries(file.values);
  if (entries.length > MOST_VALUES) throw new Error(`holds more than ${MOST_VALUES} things`);
  for (const [name, saved] of entries) {
    if (!isSound(name, saved)) throw new Error(`is damaged in its “${name.slice(0, 40)}” part`);
  }
  return new Map(entries);
}

/**
 * The names under which the file and the device differ, and only one can be kept.
 * @param {Backup} backup
 */
export function conflicts(backup) {
  const device = onDevice();
  return [...backup.keys()].filter((name) => {
    const [game, thing] = name.split(":");
    if (holdsGames(name) || isRecord(name, device, backup) || VERSION_1_NAMES.includes(thing))
      return false;
    // Until its first edit, a game's settings are still in version 1's text.
    if (thing === "options" && isUncopied(device, game)) return true;
    return device.has(name) && !isSame(device.get(name), backup.get(name));
  });
}

/**
 * Games are added to the device's own. Nothing else is replaced unless the player has chosen so.
 * @param {Backup} backup
 * @param {string[]} replaced Of its conflicts, those for which the file's value is wanted.
 * @returns {string[]} The names that could not be saved.
 */
export function importAll(backup, replaced) {
  const device = onDevice();
  const kept = conflicts(backup).filter((name) => !replaced.includes(name));
  const failed = [];
  for (const name of backup.keys()) {
    if (!kept.includes(name) && !importOne(name, backup, device)) failed.push(name);
  }
  dispatchEvent(new Event("imported"));
  return failed;
}

/**
 * @param {string} name
 * @param {Backup} backup
 * @param {Backup} device As it was before the import.
 * @returns {boolean} Whether nothing was left behind.
 */
function importOne(name, backup, device) {
  const [game, thing] = name.split(":");
  const saved = backup.get(name);
  if (thing === "position") return importVersion1(game, backup, device);
  if (thing === "migrated")
    return device.has(`${game}:position`) || device.has(name) || write(name, saved);
  if (isRecord(name, device, backup)) return mergeRecords(name, device, backup);
  if (!holdsGames(name)) return write(name, saved);
  if (saved?.version === VERSION) return mergeGames(name, saved.value);
  // A newer version's games can't be merged.
  return device.has(name) ? isSame(device.get(name), saved) : write(name, saved);
}

/**
 * Version 1's text matters only until it has been copied, and there is room for one.
 * @param {string} game
 * @param {Backup} backup
 * @param {Backup} device
 */
function importVersion1(game, backup, device) {
  const [position, migrated] = VERSION_1_NAMES.map((thing) => `${game}:${thing}`);
  if (isSame(device.get(position), backup.get(position))) return true;
  if (backup.has(migrated)) {
    return device.has(position) || device.has(migrated) || write(position, backup.get(position));
  }
  if (isUncopied(device, game) || !write(position, backup.get(position))) return false;
  // Its games will be copied beside the device's own, whose settings come first.
  localStorage.removeItem(PREFIX + migrated);
  return true;
}

/**
 * @param {Backup} values
 * @param {string} game
 */
function isUncopied(values, game) {
  return values.has(`${game}:position`) && !values.has(`${game}:migrated`);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * In each slot the game played last stays current, and the other becomes a recent game.
 * @param {string} name
 * @param {unknown} value
 */
function mergeGames(name, value) {
  const place = sessionPlace(name);
  if (!place) return addRecent(name.split(":")[0], readGames(value));
  const saved = savedSession(place.game, place.slot);
  const [theirs, mine] = [readSession(value), saved.load()];
  if (!mine) return saved.save(theirs);
  if (mine.game.text === theirs.game.text && mine.game.order >= theirs.game.order) return true;
  // It leaves the board now, so the cap on recent games must not take it for an old one.
  /** @param {SavedGame} game */
  const shelve = (game) =>
    addRecent(place.game, [{ ...game, order: Math.max(Date.now(), game.order) }]);
  if (mine.game.summary && mine.game.order >= theirs.game.order) return shelve(theirs.game);
  return !theirs.game.summary || (shelve(mine.game) && saved.save(theirs));
}

/**
 * @param {string} game
 * @param {SavedGame[]} games
 */
function addRecent(game, games) {
  const saved = savedRecent(game);
  const all = [...(saved.load() ?? []), ...games].sort((one, other) => other.order - one.order);
  return saved.save(asRecent(all));
}

/**
 * Whether each side has a list of finished games under this name, which can be made one.
 * @param {string} name
 * @param {...Backup} sides
 */
function isRecord(name, ...sides) {
  const lists = sides.map((side) => side.get(name));
  return (
    name.endsWith(":finished") &&
    lists.every((saved) => saved?.version === 1 && Array.isArray(saved.value))
  );
}

/**
 * @param {string} name
 * @param {Backup} device
 * @param {Backup} backup
 */
function mergeRecords(name, device, backup) {
  const games = /** @type {{id: string}[]} */ (
    [backup, device].flatMap((side) => side.get(name)?.value)
  );
  const byId = new Map(games.filter((game) => game?.id).map((game) => [game.id, game]));
  return write(name, {
    version: 1,
    value: [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
  });
}

/** @param {string} name */
function holdsGames(name) {
  return sessionPlace(name) !== undefined || name.endsWith(":recent");
}

/**
 * @param {string} name
 * @param {any} saved
 */
function isSound(name, saved) {
  if (!/^[\w:=&-]{1,100}$/.test(name) || !(saved?.version >= 1) || !("value" in saved))
    return false;
  try {
    if (saved.version === VERSION && holdsGames(name)) {
      (sessionPlace(name) ? readSession : readGames)(saved.value);
    }
    return true;
  } catch {
    return false;
  }
}

/** @returns {Backup} */
function onDevice() {
  const values = savedNames().map(
    (name) => /** @type {const} */ ([name, parsed(localStorage.getItem(PREFIX + name) ?? "")]),
  );
  return new Map(values.filter(([name, saved]) => isSound(name, saved)));
}

/**
 * @param {string} name
 * @param {unknown} saved
 */
function write(name, saved) {
  return store(PREFIX + name, JSON.stringify(saved));
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
