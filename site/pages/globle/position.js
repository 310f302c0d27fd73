/** The position, as a link and as a request. Its text is the player's own: the solver reads it. */

/**
 * @typedef {object} Clue
 * @property {string} country
 * @property {string} reply A distance, "adjacent", "correct", "far" (no closer) or "".
 * @property {string} detail "warmer", "cooler", a direction or "".
 */

/**
 * @typedef {object} Position
 * @property {"globle" | "worldle"} game
 * @property {Clue[]} clues
 * @property {boolean} labels
 * @property {"km" | "miles"} unit
 * @property {number | null} practice The number of a practice game.
 */

/** @typedef {import("../../shell/page.js").Page<Position>} GloblePage */

const MAX_CLUES = 250;
/** Enough for all of China’s neighbours. */
const MOST_LISTED = 16;
const TRENDS = ["warmer", "cooler"];

/** @type {Record<string, object>} */
const WORDS = {
  adjacent: { adjacent: true },
  correct: { correct: true },
  far: { closer: false, adjacent: false },
};

/** @type {import("../../shell/state/link.js").LinkFormat<Position>} */
export const link = {
  read(fields) {
    const clues = fields.text("clues").split(";").filter(Boolean);
    const practice = fields.text("practice", /^\d{1,9}$/);
    if (clues.length > MAX_CLUES) throw fields.damaged("clues");
    return {
      game: fields.choice("game", ["globle", "worldle"]),
      clues: clues.map((text) => {
        const [country, reply = "", detail = "", ...rest] = text.split(":");
        if (rest.length) throw fields.damaged("clues");
        return { country, reply, detail };
      }),
      labels: fields.flag("labels"),
      unit: fields.choice("unit", ["km", "miles"]),
      practice: practice ? Number(practice) : null,
    };
  },
  write: ({ game, clues, labels, unit, practice }) => ({
    game: game === "globle" ? null : game,
    practice,
    clues: clues.map(writeClue).join(";"),
    labels,
    unit: unit === "km" ? null : unit,
  }),
};

/** @param {Clue} clue */
function writeClue({ country, reply, detail }) {
  const parts = [country, reply, detail].map((part) => part.replace(/[:;]/g, " ").trim());
  return parts.join(":").replace(/:+$/, "");
}

/** @param {string} reply */
export function isDistance(reply) {
  return reply !== "" && !Object.hasOwn(WORDS, reply);
}

/** @param {Position} position */
export function requestOf({ game, clues, labels, unit, practice }) {
  const entries = clues.map(({ country, reply, detail }) => ({
    country,
    ...(isDistance(reply) ? { [unit]: reply } : WORDS[reply]),
    ...(detail && { [TRENDS.includes(detail) ? "trend" : "direction"]: detail }),
  }));
  return {
    game: game === "globle" ? undefined : game,
    clues: entries.length ? entries : undefined,
    labels: labels || undefined,
    unit: unit === "km" ? undefined : unit,
    practice: practice ?? undefined,
    top: entries.length ? MOST_LISTED : undefined,
  };
}

export function newPractice() {
  return 1 + Math.floor(Math.random() * 999_999);
}
