"""Reads Wordle and Nerdle, on one board or several."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from solvers.phrases import count
from solvers.screenshots.colors import meaning_of
from solvers.screenshots.guesses import Language, Sighting, doubts_about, sighting
from solvers.screenshots.marks import Coloring, Marks, color_doubts, coloring_of, is_win, marks_for
from solvers.screenshots.picture import Picture
from solvers.screenshots.schema import Doubt, Reading, doubt
from solvers.screenshots.table import Table, gather
from solvers.work import Progress, Work

_MOST_SECOND_THOUGHTS = 40


def read_tiles(language: Language, picture: Picture, several: bool = False) -> Work[Reading | None]:
    """`several` says that the game has more than one board, however few the picture shows."""
    table = gather(language, (yield from picture.boards()))
    if not table or len(table.boards) > max(language.board_counts):
        return None
    reading, fits = yield from _read_table(language, table, several)
    if not fits and table.unsure_row:
        shorter, fits = yield from _read_table(language, table.before(table.unsure_row), several)
        reading = shorter if fits else reading
    if (row := table.unsure_row) is not None:
        is_kept = row < len(reading["request"]["guesses"])
        taken = "entered" if is_kept else "not yet entered, and left out"
        message = f"Row {row + 1} looks neither entered nor only typed. It was taken as {taken}."
        reading["doubts"].append(doubt("rows", message, row=row if is_kept else None))
    return reading


def _read_table(language: Language, table: Table, several: bool) -> Work[tuple[Reading, bool]]:
    """The reading, and whether some answer fits every board."""
    sightings = yield from _sightings(language, table)
    guesses = [next(iter(seen.options)) for seen in sightings]
    coloring = coloring_of(table.boards)
    meaning = yield from meaning_of(
        coloring.families, lambda roles: _fits(language, coloring, roles, guesses)
    )
    guesses = yield from _reconsidered(language, coloring, meaning.roles, sightings)
    marked = [marks_for(language, board, meaning.roles, guesses) for board in coloring.boards]
    marks = [board for board, _ in marked]

    boards = min(n for n in language.board_counts if n >= max(len(marks), 1 + several))
    doubts = [*table.doubts, *_board_doubts(language, table, marks, boards)]
    for row, (seen, guess) in enumerate(zip(sightings, guesses, strict=True)):
        doubts += doubts_about(language, seen, guess, row)
    doubts += color_doubts(coloring, meaning, marks)
    for board, (_, fits) in enumerate(marked):
        if not fits:
            message = "No answer fits the colours" + f" on board {board + 1}" * (boards > 1)
            doubts.append(doubt("rules", f"{message}.", board=board if boards > 1 else None))
    game = language.game if boards == 1 else language.game_of_several
    request = _request(language, guesses, marks, boards)
    return {"game": game, "request": request, "doubts": doubts}, all(fits for _, fits in marked)


def _sightings(language: Language, table: Table) -> Work[list[Sighting]]:
    tiles = [tile for board in table.boards for row in board.values() for tile in row]
    places = {tile: place for place, tile in enumerate(tiles)}
    scores = language.scores(tiles)
    sightings = []
    for row in sorted({row for board in table.boards for row in board}):
        yield Progress()
        shown = [board[row] for board in table.boards if row in board]
        views = [(view, scores[[places[tile] for tile in view]]) for view in shown]
        sightings.append(sighting(language, views))
    return sightings


def _fits(
    language: Language, coloring: Coloring, roles: Mapping[str, str], guesses: Sequence[str]
) -> bool:
    return all(marks_for(language, board, roles, guesses)[1] for board in coloring.boards)


def _reconsidered(
    language: Language, coloring: Coloring, roles: Mapping[str, str], sightings: Sequence[Sighting]
) -> Work[list[str]]:
    """If no answer fits the likeliest guesses, one of them may give way to a near rival."""
    likeliest = [next(iter(seen.options)) for seen in sightings]
    changes = [
        (chance, row, guess)
        for row, seen in enumerate(sightings)
        for guess, chance in seen.options.items()
        if guess != likeliest[row] and chance > 0.003
    ]
    trials = [
        [*likeliest[:row], guess, *likeliest[row + 1 :]]
        for _, row, guess in sorted(changes, reverse=True)[:_MOST_SECOND_THOUGHTS]
    ]
    for guesses in [likeliest, *trials] if trials else []:
        yield Progress()
        if _fits(language, coloring, roles, guesses):
            return guesses
    return likeliest


def _board_doubts(
    language: Language, table: Table, marks: Sequence[Marks], boards: int
) -> Iterator[Doubt]:
    shown = count(len(marks), "board")
    if len(marks) < boards:
        message = f"The picture shows {shown}, and the game was taken to have {boards}."
        yield doubt("boards", f"{message} The rest were left without colours.")
    elif boards > 1 and language.spare_rows and table.room != boards + language.spare_rows:
        yield doubt("boards", f"The picture shows {shown}. Check that the game has no more.")
    last = max(row for board in marks for row in board)
    for number, board in enumerate(marks):
        if last not in board and not any(map(is_win, board.values())):
            message = f"Board {number + 1} is not solved, but its last rows were not found."
            yield doubt("rows", message, board=number)


def _request(
    language: Language, guesses: Sequence[str], marks: Sequence[Marks], boards: int
) -> dict[str, Any]:
    request: dict[str, Any] = {"length": len(guesses[0])} if len(language.lengths) > 1 else {}
    if boards == 1:
        return request | {"guesses": [[guess, marks[0][row]] for row, guess in enumerate(guesses)]}
    columns = [*map(_until_solved, marks), *[{}] * (boards - len(marks))]
    rows = [[guess, [board.get(row) for board in columns]] for row, guess in enumerate(guesses)]
    return request | {"boards": boards, "guesses": rows}


def _until_solved(board: Marks) -> Marks:
    wins = [row for row, colors in board.items() if is_win(colors)]
    return {row: colors for row, colors in board.items() if not wins or row <= wins[0]}
