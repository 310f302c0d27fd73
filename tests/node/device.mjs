/** A device with its storage, calendar and tabs. The globals belong to the tab that was last used. */
import { closeNotices, GAMES, HOME } from "./browser.mjs";

const { release } = await import("../../site/shell/release.js");
const { readLink } = await import("../../site/shell/state/link.js");
const { unsaved } = await import("../../site/shell/state/saved.js");
const { Timeline } = await import("../../site/shell/state/timeline.js");

export const PAGES = {};
for (const game of GAMES) PAGES[game] = await import(`../../site/pages/${game}/position.js`);

const VARIANTS = {
  "multi-wordle": { quordle: "boards=4", octordle: "boards=8" },
  nerdle: { "mini-nerdle": "length=6", "mini-bi-nerdle": "length=6&boards=2" },
  globle: { worldle: "game=worldle" },
};

const HOUR_MS = 3_600_000;
const RealDate = Date;
let now = 0;
// The clock stands still, so nothing can lean on one save being later than another.
globalThis.Date = class extends RealDate {
  constructor(...parts) {
    super(...(parts.length ? parts : [now]));
  }

  static now = () => now;
};

// A toast's timer must not keep the tests running.
const realTimeout = setTimeout;
globalThis.setTimeout = (...call) => realTimeout(...call).unref();

/** The repeating timers of the open tabs, which run when time passes. */
const intervals = new Set();
globalThis.setInterval = (callback) => {
  const timer = { callback, tab: activeTab };
  intervals.add(timer);
  return timer;
};
globalThis.clearInterval = (timer) => intervals.delete(timer);
let activeTab;

export class Device {
  /** How many characters its storage takes. */
  room = Infinity;
  tabs = [];

  constructor(stored = {}) {
    now = new RealDate(2026, 2, 10, 9).getTime();
    const device = this;
    const methods = {
      getItem(key) {
        return Object.hasOwn(this, key) ? this[key] : null;
      },
      setItem(key, text) {
        const size = device.room < Infinity && JSON.stringify({ ...this, [key]: text }).length;
        if (size > device.room) throw new DOMException("", "QuotaExceededError");
        this[key] = text;
      },
      removeItem(key) {
        delete this[key];
      },
    };
    this.storage = Object.assign(Object.create(methods), stored);
    globalThis.localStorage = this.storage;
    intervals.clear();
    unsaved.clear();
    closeNotices();
  }

  get stored() {
    return { ...this.storage };
  }

  /** A new tab at an address such as "wordle/#v=1". */
  open(address) {
    const tab = new Tab(this, address);
    this.tabs.push(tab);
    return tab;
  }

  wait(hours) {
    now += hours * HOUR_MS;
  }

  /** The same, with the tabs awake. */
  idle(hours) {
    this.wait(hours);
    for (const { callback, tab } of [...intervals]) tab.run(callback);
  }

  /** Let every tab hear of what has been saved. */
  sync() {
    for (const tab of this.tabs) tab.hear("storage");
  }
}

class Tab {
  #earlier;
  #events;
  #timeline;

  constructor(device, address) {
    this.device = device;
    this.location = new URL(address, HOME);
    // It has no pushState, since nothing may add to the Back button.
    this.history = {
      state: null,
      replaceState: (state, _, url) => {
        this.history.state = structuredClone(state);
        this.location.href = url;
      },
    };
    this.reload();
  }

  reload() {
    this.folder = this.location.pathname.split("/")[1];
    this.game = GAMES.find((game) => game === this.folder || VARIANTS[game]?.[this.folder]);
    this.#events = new EventTarget();
    unsaved.clear();
    this.#use();
    this.#timeline = new Timeline(PAGES[this.game].link, PAGES[this.game].keeping, () => {});
    return this;
  }

  run(callback) {
    this.#use();
    callback();
  }

  #use() {
    activeTab = this;
    const variants = Object.entries(VARIANTS[this.game] ?? {});
    Object.assign(release, {
      page: this.game,
      title: this.game,
      folder: this.folder,
      variants: variants.map(([folder, fragment]) => ({ folder, title: folder, fragment })),
    });
    Object.assign(globalThis, {
      location: this.location,
      history: this.history,
      localStorage: this.device.storage,
      addEventListener: (type, listener) => this.#events.addEventListener(type, listener),
      dispatchEvent: (event) => this.#events.dispatchEvent(event),
    });
  }

  get timeline() {
    this.#use();
    return this.#timeline;
  }

  get text() {
    return this.timeline.text;
  }

  /** From the site's root. */
  get address() {
    return this.location.href.slice(HOME.length);
  }

  get recent() {
    return this.timeline.recent.map(({ game }) => game.text);
  }

  read(text) {
    return readLink(PAGES[this.game].link, text);
  }

  /** An edit that leads to this position. */
  play(text, gesture) {
    this.timeline.update(this.read(text), gesture);
    return this;
  }

  /** New, with this as the game's empty position. */
  start(text = "") {
    this.timeline.start(this.read(text));
    return this;
  }

  switchTo(text) {
    this.timeline.switchTo(this.read(text));
    return this;
  }

  /** A link to this same page, which the browser opens without loading it again. */
  follow(text) {
    this.#earlier = { href: this.location.href, state: this.history.state };
    this.location.hash = text;
    this.history.state = null;
    return this.hear("popstate");
  }

  /** Back, over the last link that was followed. */
  back() {
    this.location.href = this.#earlier.href;
    this.history.state = this.#earlier.state;
    return this.hear("popstate");
  }

  hear(type) {
    this.#use();
    this.#events.dispatchEvent(new Event(type));
    return this;
  }
}
