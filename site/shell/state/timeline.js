/** The current position with its past: undo, the address bar, Back, and the saved game. */
import { isEmbedded, release, siteUrl } from "../release.js";
import { dismiss, notify } from "../ui/notices.js";
import { LinkError, readLink, writeLink } from "./link.js";
import { Saved } from "./saved.js";

const MAX_UNDO = 500;
const RETRY_ADDRESS_MS = 1000;

/** @template Position */
export class Timeline {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {string | null} */
  #gesture = null;
  /** While someone's link is open over a saved game, changes live in the address bar alone. */
  #visiting = false;
  #format;
  #onChange;
  #saved;
  #empty;

  /**
   * @param {import("./link.js").LinkFormat<Position>} format
   * @param {() => void} onChange
   */
  constructor(format, onChange) {
    this.#format = format;
    this.#onChange = onChange;
    this.#saved = new Saved(`${release.page}:position`, {
      label: "game",
      version: 1,
      read: (text) => this.#normal(text),
    });
    this.#empty = this.#normal("");
    /** The position as a link's fragment. */
    this.text = this.#saved.load() ?? this.#empty;
    this.position = readLink(format, this.text);
    if (location.hash.length > 1) this.#followAddress();
    else this.#writeAddress("replaceState");
    this.#past = [];
    addEventListener("popstate", () => this.#followAddress());
  }

  get isEmpty() {
    return this.text === this.#empty;
  }

  /** The address to share. */
  get link() {
    return this.linkTo(this.position);
  }

  /** @param {Position} position */
  linkTo(position) {
    return `${siteUrl(`${release.page}/`)}#${writeLink(this.#format, position)}`;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Position} position
   * @param {string | null} [gesture] Changes in a row with the same name are one step of undo.
   */
  update(position, gesture = null) {
    const text = writeLink(this.#format, position);
    if (text === this.text) return;
    const continues = gesture !== null && gesture === this.#gesture;
    if (!continues) this.#remember();
    this.#moveTo(text, continues ? "replaceState" : "pushState");
    this.#gesture = gesture;
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #step(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#moveTo(text, "pushState");
  }

  #remember() {
    this.#past = [...this.#past.slice(-MAX_UNDO), this.text];
    this.#future = [];
  }

  /**
   * @param {string} text
   * @param {"pushState" | "replaceState"} method
   */
  #moveTo(text, method) {
    // Reading it back means that what is on screen is always what the link would restore.
    this.position = readLink(this.#format, text);
    this.text = text;
    this.#gesture = null;
    dismiss("link");
    this.#writeAddress(method);
    if (!this.#visiting) this.#saved.save(text);
    this.#onChange();
  }

  /** @param {"pushState" | "replaceState"} method */
  #writeAddress(method) {
    const bare = location.pathname + location.search;
    const hash = this.isEmpty && !this.#visiting ? "" : `#${this.text}`;
    try {
      // An embedded page must not fill its host's Back button.
      history[isEmbedded ? "replaceState" : method]({ own: !this.#visiting }, "", bare + hash);
    } catch {
      // Safari throws when changes come too fast. Chromium ignores them. Both are caught below.
    }
    if (location.hash !== hash)
      setTimeout(() => this.#writeAddress("replaceState"), RETRY_ADDRESS_MS);
  }

  #followAddress() {
    let text;
    try {
      text = this.#normal(location.hash.slice(1));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      notify("link", `This link can’t be opened: ${error.message}.`, { problem: true });
      return;
    }
    const saved = this.#saved.load() ?? this.#empty;
    this.#setVisiting(!history.state?.own && saved !== this.#empty && saved !== text);
    if (text === this.#past.at(-1)) {
      this.#past.pop();
      this.#future.push(this.text);
    } else if (text !== this.text) {
      this.#remember();
    }
    this.#moveTo(text, "replaceState");
  }

  /** @param {boolean} visiting */
  #setVisiting(visiting) {
    this.#visiting = visiting;
    if (!visiting) return dismiss("visiting");
    /** @param {() => string} chosen */
    const settleOn = (chosen) => () => {
      const text = chosen();
      this.#setVisiting(false);
      if (text !== this.text) this.#remember();
      this.#moveTo(text, "pushState");
    };
    notify("visiting", "You opened a link. Your own game is still saved.", {
      actions: {
        "Back to mine": settleOn(() => this.#saved.load() ?? this.#empty),
        "Save this instead": settleOn(() => this.text),
      },
    });
  }

  /** @param {string} text */
  #normal(text) {
    return writeLink(this.#format, readLink(this.#format, text));
  }
}
