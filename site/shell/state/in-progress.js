/** The unfinished games of every solver, for the launcher. */
import { daysAgo, isFromAnEarlierDay } from "./days.js";
import { savedSession, sessionPlaces } from "./records.js";

/** A game that has lain for longer is no longer in progress. Its own page still has it. */
const MOST_IDLE_DAYS = 7;

/** The last played comes first. */
export function gamesInProgress() {
  return sessionPlaces()
    .flatMap(({ game: id, slot }) => {
      const session = savedSession(id, slot).load();
      return session ? [{ id, ...session }] : [];
    })
    .filter(({ game, label }) => {
      const isOld = label.isDaily
        ? isFromAnEarlierDay(game)
        : game.lastDay !== null && game.lastDay < daysAgo(MOST_IDLE_DAYS);
      return game.summary && !game.isOver && !isOld;
    })
    .sort((one, other) => other.game.order - one.game.order)
    .map(({ id, game: { summary, text }, label: { folder, title, mode } }) => ({
      game: id,
      folder,
      title,
      mode,
      summary,
      fragment: text,
    }));
}
