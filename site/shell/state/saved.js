/** Values kept on the device. Storage may be blocked, full or damaged; none of that throws. */
import { isEmbedded } from "../release.js";
import { notify } from "../ui/notices.js";

/** @template Value */
export class Saved {
  #key;
  #label;
  #version;
  #read;

  /**
   * @param {string} name Such as "settings", or a game's id, a colon and a name.
   * @param {object} format
   * @param {string} format.label Such as "game", for messages.
   * @param {number} format.version
   * @param {(value: any, version: number) => Value} format.read Checks a stored value, and brings
   *   an older version up to date. Throws if it is damaged.
   */
  constructor(name, { label, version, read }) {
    this.#key = `puzzle-mastermind:${name}`;
    this.#label = label;
    this.#version = version;
    this.#read = read;
  }

  /** @returns {Value | null} */
  load() {
    const text = isEmbedded ? null : attempt(() => localStorage.getItem(this.#key));
    if (!text) return null;
    try {
      const { version, value } = JSON.parse(text);
      if (!(version >= 1 && version <= this.#version)) throw new RangeError("unknown version");
      return this.#read(value, version);
    } catch {
      // Set aside rather than deleted: a later release may be able to read it.
      attempt(() => {
        localStorage.setItem(`${this.#key}:unreadable`, text);
        localStorage.removeItem(this.#key);
      });
      notify(this.#key, `Your saved ${this.#label} could not be read, so this is a fresh start.`);
      return null;
    }
  }

  /** @param {Value} value */
  save(value) {
    if (isEmbedded) return;
    const text = JSON.stringify({ version: this.#version, value });
    if (attempt(() => localStorage.setItem(this.#key, text)) !== null) return;
    const message = `This browser’s storage is full or blocked, so your ${this.#label} won’t be saved.`;
    notify("storage", message, { once: true });
  }
}

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
