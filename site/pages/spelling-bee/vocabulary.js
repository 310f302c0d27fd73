/** The player's marks and own word list, which stay on the device and serve every puzzle. */
import { HIVE_SIZE, MARKS } from "../../generated/spelling_bee/constants.js";
import { Saved } from "../../shell/state/saved.js";

/** @import {SolveRequest} from "../../generated/spelling_bee/types.js" */

/** @typedef {(typeof MARKS)[number]} Mark */
/** @typedef {{name: string, use: keyof typeof USES, words: string}} OwnList One word a line. */

/** @type {Record<NonNullable<SolveRequest["own_words_as"]>, string>} */
export const USES = { likely: "Likely words", "long-shot": "Long shots", only: "The only words" };

/** @param {unknown} text */
function checkedWords(text) {
  if (typeof text !== "string" || /[^a-z\n]/.test(text)) throw new TypeError("not words");
  return text;
}

const savedMarks = new Saved("spelling-bee:marks", {
  label: "list of marks",
  version: 1,
  read: (value) => ({
    accepted: checkedWords(value.accepted),
    refused: checkedWords(value.refused),
  }),
});

/** @type {Saved<OwnList | null>} */
const savedList = new Saved("spelling-bee:own-words", {
  label: "word list",
  version: 1,
  read(value) {
    if (value === null) return null;
    if (!Object.hasOwn(USES, value.use)) throw new TypeError("unknown use");
    return { name: String(value.name), use: value.use, words: checkedWords(value.words) };
  },
});

export class Vocabulary {
  /** @type {Map<string, Mark>} */
  marks = new Map();
  /** @type {OwnList | null} */
  list = null;
  listSize = 0;
  /** @type {{letters: string, keys: SolveRequest} | null} */
  #lastWithin = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#load();
    // Otherwise the next mark made here would overwrite those made in another tab.
    for (const saved of [savedMarks, savedList]) saved.watch(() => this.#load());
  }

  /**
   * The request's keys. Only words made of these letters are sent, so the lists can be any size.
   * @param {string} letters
   */
  within(letters) {
    if (this.#lastWithin?.letters !== letters) {
      const pattern = new RegExp(`^[${new Set(letters).size > HIVE_SIZE ? "" : letters}]+$`, "gm");
      /** @param {string} words */
      const fitting = (words) => words.match(pattern) ?? undefined;
      /** @type {SolveRequest} */
      const keys = {
        accepted: fitting(this.marked("accepted").join("\n")),
        refused: fitting(this.marked("refused").join("\n")),
        own_words: fitting(this.list?.words ?? ""),
        own_words_as: this.list?.use,
      };
      this.#lastWithin = { letters, keys };
    }
    return this.#lastWithin.keys;
  }

  /** @param {Mark} mark */
  marked(mark) {
    return [...this.marks.keys()].filter((word) => this.marks.get(word) === mark);
  }

  /** @param {Iterable<[string, Mark | null]>} changes Null removes a mark. */
  setMarks(changes) {
    for (const [word, mark] of changes) {
      if (mark) this.marks.set(word, mark);
      else this.marks.delete(word);
    }
    savedMarks.save({
      accepted: this.marked("accepted").join("\n"),
      refused: this.marked("refused").join("\n"),
    });
    this.#changed();
  }

  /** @param {OwnList | null} list */
  setList(list) {
    this.list = list;
    savedList.save(list);
    this.#changed();
  }

  #load() {
    const saved = savedMarks.load();
    this.marks.clear();
    for (const mark of MARKS) {
      for (const word of saved?.[mark].match(/.+/g) ?? []) this.marks.set(word, mark);
    }
    this.list = savedList.load();
    this.#changed();
  }

  #changed() {
    this.#lastWithin = null;
    this.listSize = this.list?.words.split("\n").length ?? 0;
    this.#onChange();
  }
}
