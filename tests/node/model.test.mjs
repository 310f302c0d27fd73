/** Random edits, reloads, links, days and two tabs, against a model of what the player must have. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, notices, seeded } from "./browser.mjs";
import { Device, PAGES } from "./device.mjs";

const SEEDS = Number(process.env.MODEL_SEEDS ?? 6);
/** Too few to fill the list of recent games, which is tested apart. */
const STEPS = 70;

const spelled = (number, symbols, length) =>
  Array.from(
    number.toString(symbols.length).padStart(length, "0"),
    (digit) => symbols[Number(digit)],
  ).join("");
const word = (n) => spelled(n, "abcdefghij", 5);
const guesses = (n) => `guesses=${word(n)}:bybbg`;
const tries = (n) => `tries=${word(n)}`;
const marks = (n) => `board=${spelled(n, "-XO", 9)}`;
const moves = (n) => `moves=${spelled(n, "1234567", 4)}`;

/** For each game: its slots, each with its empty link and its nth position; and some settings. */
const MODELS = {
  wordle: {
    slots: { "": guesses, "mode=review": guesses, "mode=practice&puzzle=r7": tries },
    settings: ["hard=1", "answers=classic&strategy=entropy"],
  },
  "multi-wordle": {
    slots: { "": guesses, "boards=8": guesses, "boards=8&mode=practice&puzzle=r7": tries },
    settings: ["sequence=1", "answers=any&extra=2"],
  },
  nerdle: {
    slots: { "": (n) => `guesses=${n}`, "length=6&boards=2": (n) => `guesses=${n}` },
    settings: ["commutative=0"],
  },
  globle: {
    slots: Object.fromEntries(
      ["", "game=worldle", "practice=7"].map((slot) => [slot, (n) => `clues=${word(n)}:900`]),
    ),
    settings: ["unit=miles", "labels=1"],
  },
  "spelling-bee": { slots: { "": (n) => `letters=${word(n)}&found=call` }, settings: [] },
  "connect-4": { slots: { "": moves, "vs=medium&hints=off": moves }, settings: [] },
  "tic-tac-toe": { slots: { "": marks, "vs=medium&hints=off": marks }, settings: [] },
  blackjack: {
    slots: { "": (n) => `hand=${spelled(n, "23456789", 4)}`, "practice=7": null },
    settings: ["decks=8", "h17=1&surrender=0"],
  },
  poker: { slots: { "": (n) => `players=${n};;` }, settings: [] },
};

class Player {
  /** The games that must be on a board or among the recent ones. */
  owed = new Set();
  /** For each position, the number of the game that it is from. */
  lineage = new Map();
  count = 0;
  links = [];

  constructor(game, seed) {
    this.game = game;
    this.model = MODELS[game];
    this.keeping = PAGES[game].keeping;
    this.below = seeded(seed * 7919);
    this.device = new Device();
    this.tabs = [this.device.open(`${game}/`), this.device.open(`${game}/`)];
    this.settings = { ...this.keeping.settings?.defaults };
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  slotOf(position) {
    return `${this.keeping.variant?.(position)} ${this.keeping.mode?.(position)}`;
  }

  /** A game without its settings, or "" for an empty board. */
  contentOf(position) {
    const summary = this.keeping.summary(position);
    return summary && `${this.slotOf(position)} ${summary}`;
  }

  shown(tab) {
    return this.contentOf(tab.timeline.position);
  }

  emptyLinkOf(tab) {
    const here = this.slotOf(tab.timeline.position);
    return Object.keys(this.model.slots).find((empty) => this.slotOf(tab.read(empty)) === here);
  }

  /** The position with the settings that are on this tab's screen, and some changes. */
  resettled(tab, position, changes = {}) {
    const { settings } = this.keeping;
    const shown = settings?.of(tab.timeline.position);
    return settings?.onto(position, { ...settings.defaults, ...shown, ...changes }) ?? position;
  }

  noteSaved(tab) {
    const content = this.shown(tab);
    if (content) this.owed.add(content);
  }

  edits = {
    move: (tab) => {
      const empty = this.emptyLinkOf(tab);
      const nth = this.model.slots[empty];
      if (!nth) return;
      const before = this.shown(tab);
      const next = tab.read(`${empty}&${nth(++this.count)}`);
      tab.timeline.update(this.resettled(tab, next));
      assert.equal(this.shown(tab), this.contentOf(next));
      this.lineage.set(this.shown(tab), (before && this.lineage.get(before)) || this.count);
      this.owed.delete(before);
      this.noteSaved(tab);
      this.links.push(tab.text);
    },
    new: (tab) => {
      tab.start(this.emptyLinkOf(tab));
      assert.equal(this.shown(tab), "");
      const shown = this.keeping.settings?.of(tab.timeline.position) ?? {};
      for (const key of Object.keys(shown)) assert.equal(shown[key], this.settings[key], key);
    },
    setting: (tab) => {
      if (!this.model.settings.length) return;
      const { of } = this.keeping.settings;
      const [before, content] = [of(tab.timeline.position), this.shown(tab)];
      const wanted = of(
        tab.read(`${this.emptyLinkOf(tab)}&${this.pick(["", ...this.model.settings])}`),
      );
      const key = this.pick(Object.keys(wanted).filter((name) => wanted[name] !== before[name]));
      if (!key) return;
      tab.timeline.update(this.resettled(tab, tab.timeline.position, { [key]: wanted[key] }));
      this.settings[key] = wanted[key];
      assert.equal(this.shown(tab), content);
    },
    undo: (tab) => this.step(tab, "undo", tab.timeline.canUndo),
    redo: (tab) => this.step(tab, "redo", tab.timeline.canRedo),
    reopen: (tab) => {
      const chosen = this.pick(tab.timeline.recent);
      if (!chosen) return;
      tab.timeline.reopen(chosen.game);
      assert.equal(this.shown(tab), this.contentOf(chosen.position));
    },
  };

  /** A step within a game gives up the position that it leaves. A step to another game must not. */
  step(tab, way, isPossible) {
    if (!isPossible) return;
    const before = this.shown(tab);
    tab.timeline[way]();
    const after = this.shown(tab);
    const isSameGame = after
      ? this.lineage.get(after) === this.lineage.get(before)
      : way === "undo";
    if (isSameGame) this.owed.delete(before);
    this.noteSaved(tab);
  }

  visits = {
    reload: (tab) => {
      const seen = ({ timeline }) => [timeline.text, timeline.canUndo, timeline.canRedo];
      const before = seen(tab.hear("focus"));
      assert.deepEqual(seen(tab.reload()), before);
    },
    reloadUnseen: (tab) => tab.reload(),
    link: (tab) => {
      const empty = this.pick(Object.keys(this.model.slots));
      const fields = [
        empty,
        this.model.slots[empty]?.(++this.count),
        this.pick(this.model.settings),
      ];
      const text =
        (this.below(3) === 0 && this.pick(this.links)) || fields.filter(Boolean).join("&");
      const opened = this.replace(tab, `${this.game}/#v=1&${text}`);
      assert.deepEqual(opened.timeline.position, opened.read(text));
      if (!this.lineage.has(this.shown(opened))) this.lineage.set(this.shown(opened), this.count);
    },
    home: (tab) => this.replace(tab, `${this.game}/`),
    mode: (tab) => {
      tab.switchTo(this.pick(Object.keys(this.model.slots)));
      if (!this.lineage.has(this.shown(tab))) this.lineage.set(this.shown(tab), ++this.count);
    },
    hear: (tab) => tab.hear("storage"),
    sleep: () => this.device.wait(this.pick([1, 24])),
  };

  replace(tab, address) {
    const opened = this.device.open(address);
    this.tabs[this.tabs.indexOf(tab)] = opened;
    return opened;
  }

  /** What a new tab can reach, which is what would be left if both tabs were closed now. */
  checkNothingIsLost() {
    const { timeline } = this.device.open(`${this.game}/`);
    const positions = [timeline.position, ...timeline.recent.map(({ position }) => position)];
    const kept = new Set(positions.map((position) => this.contentOf(position)));
    assert.deepEqual(
      [...this.owed].filter((content) => !kept.has(content)),
      [],
    );
  }
}

test("every game has a model", () => assert.deepEqual(Object.keys(MODELS).sort(), GAMES));

for (const game of GAMES) {
  test(`${game}: no game is lost, and only an edit saves`, () => {
    let owed = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const player = new Player(game, seed);
      const { device, edits, visits } = player;
      const actions = ["move", "move", "move", ...Object.keys({ ...edits, ...visits })];
      const story = [];
      for (let step = 0; step < STEPS; step++) {
        const [action, place] = [player.pick(actions), player.below(2)];
        try {
          edits[action]?.(player.tabs[place]);
          const stored = device.stored;
          visits[action]?.(player.tabs[place]);
          story.push(`${place} ${action}: ${player.tabs[place].text}`);
          player.checkNothingIsLost();
          assert.deepEqual(device.stored, stored);
        } catch (cause) {
          throw new Error(`seed ${seed}, at ${place} ${action}\n${story.join("\n")}`, { cause });
        }
      }
      assert.deepEqual(notices(), []);
      owed += player.owed.size;
    }
    assert.ok(owed > 2 * SEEDS, `only ${owed} games were played`);
  });
}
