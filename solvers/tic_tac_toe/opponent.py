"""The engine as an opponent. A seed varies its play; the same seed repeats it."""

from random import Random

from solvers.tic_tac_toe.advice import CELL_NAMES, best_cells, facts
from solvers.tic_tac_toe.board import OTHER, Board, open_cells, threats
from solvers.work import Answer

STRENGTHS = ("perfect", "medium", "easy")


def reply(board: Board, turn: str, strength: str, seed: int) -> Answer:
    """Easy takes a win that it is offered, medium also blocks, and perfect never errs."""
    if not open_cells(board):
        return facts(board, turn) | {"move": None}
    blocks = [] if strength == "easy" else threats(board, OTHER[turn])
    quiet = best_cells(board, turn) if strength == "perfect" else open_cells(board)
    cells = threats(board, turn) or blocks or quiet
    cell = cells[int(Random(f"{seed} {board}").random() * len(cells))]
    return facts(board, turn) | {
        "move": cell + 1,
        "reason": f"{turn} plays the {CELL_NAMES[cell]}.",
    }
