"""Hints, moves and answers for a practice game on several boards."""

from collections.abc import Iterator

from solvers.phrases import count
from solvers.tiles import schema
from solvers.tiles.coaching.practice import Coach, Standing
from solvers.tiles.coaching.table_advice import effects_of, explain
from solvers.tiles.game.table import Board, Table
from solvers.tiles.search.many_boards import best_guess
from solvers.work import Work, finish


class TableCoach(Coach[schema.TablePractice, schema.TablePlay]):
    def clues(self, standing: Standing) -> Iterator[str]:
        board = _closest(standing.table)
        fitting = count(len(board.position.candidates), board.position.rules.noun)
        yield f"Board {board.number + 1} is the closest, with {fitting} left."
        yield f"Board {board.number + 1} starts with {standing.secrets[board.number][0].upper()}."

    def reveal(self, standing: Standing) -> str:
        number = _closest(standing.table).number
        return f"Board {number + 1} is {standing.secrets[number].upper()}."

    def best_guess(self, standing: Standing) -> Work[str | None]:
        return best_guess(standing.table)

    def explain(self, standing: Standing, guess: str) -> str:
        return explain(standing.table, finish(effects_of(standing.table, [guess]))[0])

    def practice_answer(self, standing: Standing) -> schema.TablePractice:
        table = standing.table
        boards: list[schema.PracticeBoard] = [
            {
                "solved": board.shows_win,
                "rows": [table.setup.rules.spell(row.colors) for row in board.position.rows],
                "answer": secret if standing.over or board.shows_win else None,
            }
            for board, secret in zip(table.boards, standing.secrets, strict=True)
        ]
        guesses = [turn.guess for turn in table.turns]
        return {"guesses": guesses, "boards": boards, **standing.state()}

    def play_answer(self, standing: Standing, moves: list[schema.SolverMove]) -> schema.TablePlay:
        return {**self.practice_answer(standing), "moves": moves}


def _closest(table: Table) -> Board:
    shown = [board for board in table.open_boards if board.number < table.visible]
    return min(shown, key=lambda board: len(board.position.candidates))
