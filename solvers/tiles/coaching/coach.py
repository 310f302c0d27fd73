"""Hints, moves and answers for a practice game on one board."""

from collections.abc import Iterator

from solvers.phrases import count
from solvers.tiles import schema
from solvers.tiles.coaching.advice import effect_of, explain
from solvers.tiles.coaching.practice import Coach, Standing
from solvers.tiles.input.puzzles import code_for
from solvers.tiles.search.one_board import best_guess
from solvers.work import Work


class OneBoardCoach(Coach[schema.Practice, schema.Play]):
    def clues(self, standing: Standing) -> Iterator[str]:
        position, secret = standing.table.boards[0].position, standing.secrets[0]
        rules, rows = position.rules, position.rows
        yield f"{count(len(position.candidates), rules.noun)} could still be the answer."
        found = {symbol for row in rows for symbol, color in zip(*row, strict=True) if color != "b"}
        if unfound := [symbol for symbol in sorted(set(secret)) if symbol not in found]:
            yield f"It contains {unfound[len(rows) % len(unfound)].upper()}."
        elif len(set(secret)) < len(secret):
            yield "Something in it is repeated."
        for tile, symbol in enumerate(secret):
            if all(row.colors[tile] != "g" for row in rows):
                yield f"Place {tile + 1} holds {symbol.upper()}."
                break
        if clue := rules.clue(secret):
            yield f"It means: {clue}."

    def reveal(self, standing: Standing) -> str:
        return f"The answer is {standing.secrets[0].upper()}."

    def best_guess(self, standing: Standing) -> Work[str | None]:
        return best_guess(standing.table.boards[0].position, standing.match.strategy)

    def explain(self, standing: Standing, guess: str) -> str:
        position = standing.table.boards[0].position
        return explain(position, effect_of(position, guess))

    def practice_answer(self, standing: Standing) -> schema.Practice:
        position, secret = standing.table.boards[0].position, standing.secrets[0]
        spell = position.rules.spell
        return {
            "puzzle": code_for(secret),
            "rows": [{"guess": row.guess, "colors": spell(row.colors)} for row in position.rows],
            "answer": secret if standing.over else None,
            **standing.state(),
        }

    def play_answer(self, standing: Standing, moves: list[schema.SolverMove]) -> schema.Play:
        return {**self.practice_answer(standing), "moves": moves}
