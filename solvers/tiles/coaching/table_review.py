"""Explains a finished game on several boards, turn by turn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.tiles import schema, table_schema
from solvers.tiles.coaching.advice import likeliest_words
from solvers.tiles.coaching.appraisal import TOP_MARK, Verdict, compare_on
from solvers.tiles.coaching.practice import solvers_game
from solvers.tiles.coaching.review import disagreements, marks_for
from solvers.tiles.game.feedback import Row, code_of, winning_code
from solvers.tiles.game.position import Position
from solvers.tiles.game.table import Table
from solvers.tiles.input.questions import Replay
from solvers.work import Steps

_BITS_FOR_A_WIN = 2
"""Solving a board is luckier than only being left with one word."""


class _Turn(NamedTuple):
    before: Table
    guess: str
    boards: list[table_schema.ReviewedBoard]
    luck: int | None
    verdict: Verdict | None = None

    def as_json(self) -> table_schema.ReviewedTableTurn:
        judgement: schema.Judgement = self.verdict.as_json() if self.verdict else {}
        return {"guess": self.guess, "boards": self.boards, "luck": self.luck, **judgement}


def review(replay: Replay) -> Steps[table_schema.TableReview]:
    """The colours and the luck at once, then each turn's skill, and last the solver's game."""
    match = replay.match
    table, turns = (yield from Table.against(match.setup, [], match.secrets)), []
    for played, guess in enumerate(match.guesses[: match.setup.limit], 1):
        if not table.open_boards:
            break
        before = table
        table = yield from Table.against(match.setup, match.guesses[:played], match.secrets)
        turns.append(_turn(before, guess, table, replay))
    yield _answer(replay, table, turns)
    for number, turn in enumerate(turns):
        turns[number] = turn._replace(verdict=(yield from compare_on(turn.before, turn.guess)))
        yield _answer(replay, table, turns)
    own = yield from solvers_game(match)
    yield _answer(replay, table, turns) | {"solver": [turn.guess for turn in own.turns]}


def _turn(before: Table, guess: str, after: Table, replay: Replay) -> _Turn:
    rules, shown = before.setup.rules, []
    boards: list[table_schema.ReviewedBoard] = []
    for board in before.open_in_sight:
        row = rules.row_for(guess, replay.match.secrets[board.number])
        position = after.boards[board.number].position
        shown.append((board.position, row))
        boards.append(
            {
                "board": board.number,
                "colors": rules.spell(row.colors),
                "before": len(board.position.candidates),
                "after": 0 if row.won else len(position.candidates),
                "left": [] if row.won else likeliest_words(position, replay.top),
            }
        )
    return _Turn(before, guess, boards, _luck(shown))


def _luck(shown: Sequence[tuple[Position, Row]]) -> int | None:
    """Where the information gained on all boards stands, taking its spread to be normal."""
    surplus = variance = 0.0
    for position, row in shown:
        length = position.rules.length
        masses = np.bincount(position.replies_to(row.guess), position.weights, 3**length)
        bits = -np.log2(masses.clip(min=1e-12))
        bits[winning_code(length)] += _BITS_FOR_A_WIN
        mean = float((masses * bits).sum())
        surplus += float(bits[code_of(row.colors)]) - mean
        variance += float((masses * (bits - mean) ** 2).sum())
    if variance < 1e-9:
        return None
    return round(round(TOP_MARK * (1 + math.erf(surplus / math.sqrt(2 * variance))) / 2, 6))


def _answer(replay: Replay, end: Table, turns: Sequence[_Turn]) -> table_schema.TableReview:
    solved, setup = all(board.shows_win for board in end.boards), end.setup
    marks = marks_for(
        setup,
        f"{setup.rules.name} on {setup.boards} boards",
        solved,
        [turn.verdict for turn in turns],
        [turn.luck for turn in turns],
    )
    scores = (str(len(board.position.rows)) if board.shows_win else "X" for board in end.boards)
    not_yet: table_schema.SolversGuesses = {}
    return {
        **marks,
        **not_yet,
        "answers": list(replay.match.secrets),
        "turns": [turn.as_json() for turn in turns],
        "warnings": [*disagreements(replay), *end.warnings()],
        "summary": f"{marks['summary']}\nBoards solved on guess {', '.join(scores)}",
    }
