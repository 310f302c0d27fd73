"""What is known so far about a position, and how an answer puts it."""

from dataclasses import dataclass, field

from solvers.board_games import forecast, label, outcome_of
from solvers.connect4.board import COLUMNS
from solvers.connect4.record import Record
from solvers.connect4.schema import Advice, Column, Detail, Details


@dataclass
class Findings:
    record: Record
    detail: Detail
    best: list[int] = field(default_factory=list)
    sign: int | None = None
    """None while `best` is only an estimate."""
    score: int | None = None
    column_signs: dict[int, int] = field(default_factory=dict)
    column_scores: dict[int, int] = field(default_factory=dict)

    def answer(self) -> Advice:
        return {
            **self.record.facts(),
            "proven": self.sign is not None,
            "outcome": None if self.sign is None else outcome_of(self.sign),
            "best": sorted(column + 1 for column in self.best),
            "move": self.best[0] + 1 if self.best else None,
            "reason": self._reason(),
            **self._details(),
        }

    def _details(self) -> Details:
        position = self.record.position
        details: Details = {}
        if self.detail == "scores":
            details["score"], details["distance"] = self.score, self._distance(self.score)
        if self.detail != "best":
            columns = [] if position.is_over else sorted(position.columns())
            details["columns"] = [self._column(column) for column in columns]
        return details

    def _distance(self, score: int | None) -> int | None:
        return None if score is None else self.record.position.distance(score)

    def _column(self, column: int) -> Column:
        sign, score = self.column_signs.get(column), self.column_scores.get(column)
        outcome = None if sign is None else outcome_of(sign)
        distance = self._distance(score)
        entry: Column = {
            "column": column + 1,
            "outcome": outcome,
            "label": label(outcome, distance) if outcome else None,
        }
        if self.detail == "scores":
            entry["score"], entry["distance"] = score, distance
        return entry

    def _reason(self) -> str:
        if not self.best:
            return self.record.state_of_play()
        column = self.best[0]
        tactic = _tactic(self.record, column)
        if self.sign is None:
            return f"Column {column + 1} {tactic or 'looks strongest'}; that is an estimate so far."
        mover, other = self.record.mover.title(), self.record.other.title()
        distance = self._distance(self.score)
        if self.record.position.play(column).is_lost:
            return f"Column {column + 1} makes four in a row for {mover}."
        ending = forecast(self.sign, distance, mover, other)
        return f"Column {column + 1} {tactic or self._merit()}; with best play {ending}."

    def _merit(self) -> str:
        keeping = [c for c, sign in self.column_signs.items() if sign == self.sign]
        all_known = len(self.column_signs) == len(self.record.position.columns())
        if self.sign == -1:
            return "puts up a fight" if self.score is None else "holds out longest"
        if all_known and len(keeping) == 1:
            return "is the only way to win" if self.sign else "alone avoids a loss"
        if self.sign and self.score is not None:
            return "is the fastest win" if len(self.best) == 1 else "is one of the fastest wins"
        return "keeps the win" if self.sign else "gives nothing away"


def _tactic(record: Record, column: int) -> str | None:
    """What a move does that a player can see on the board."""
    position = record.position
    after = position.play(column)
    urgent = after.their_threats & after.playable
    if after.is_lost:
        return "makes four in a row"
    if position.their_threats & position.playable & COLUMNS[column]:
        return f"blocks {record.other.title()}’s four"
    if urgent.bit_count() > 1 and not after.my_threats & after.playable:
        return "makes two threats at once"
    return None
