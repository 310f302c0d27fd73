"""Every cell's outcome, the best of them, and why."""

from solvers.board_games import forecast, label, outcome_of, sign
from solvers.tic_tac_toe.board import (
    OTHER,
    Board,
    distance,
    move_scores,
    open_cells,
    place,
    score,
    threats,
    winner,
    winning_cells,
)
from solvers.tic_tac_toe.reading import Position
from solvers.tic_tac_toe.schema import Advice, Facts

CELL_NAMES = (
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
)


def facts(position: Position) -> Facts:
    """The part of every answer that needs no search."""
    board, turn = position
    won, is_over = winner(board), not open_cells(board)
    ending = f"{won} has three in a row." if won else "The board is full, so the game is a draw."
    return {
        "board": board,
        "turn": turn,
        "over": is_over,
        "winner": won,
        "winning_cells": sorted(cell + 1 for cell in winning_cells(board, OTHER[turn])),
        "reason": ending if is_over else f"{turn} is to move.",
    }


def advise(position: Position) -> Advice:
    board, turn = position
    scores, top = move_scores(board, turn), score(board, turn)
    best = best_cells(board, turn)
    answer: Advice = {
        **facts(position),
        "outcome": outcome_of(top),
        "distance": distance(board, top),
        "best": sorted(cell + 1 for cell in best),
        "move": best[0] + 1 if best else None,
        "moves": [
            {
                "cell": cell + 1,
                "outcome": outcome_of(value),
                "distance": distance(board, value),
                "label": label(outcome_of(value), distance(board, value)),
            }
            for cell, value in sorted(scores.items())
        ],
        "line": [cell + 1 for cell in _best_line(board, turn)],
    }
    if best:
        answer["reason"] = _reason(board, turn, best[0])
    return answer


def best_cells(board: Board, turn: str) -> list[int]:
    """The top scorers. A block comes first, even where a second threat makes it futile."""
    top, blocks = score(board, turn), threats(board, OTHER[turn])
    best = [cell for cell, value in move_scores(board, turn).items() if value == top]
    return sorted(best, key=lambda cell: cell not in blocks)


def _best_line(board: Board, turn: str) -> list[int]:
    best = best_cells(board, turn)
    return [best[0], *_best_line(place(board, best[0], turn), OTHER[turn])] if best else []


def _reason(board: Board, turn: str, cell: int) -> str:
    after, top = place(board, cell, turn), score(board, turn)
    subject = f"The {CELL_NAMES[cell]}"
    if winner(after):
        return f"{subject} makes three in a row for {turn}."
    keeping = [value for value in move_scores(board, turn).values() if sign(value) == sign(top)]
    if cell in threats(board, OTHER[turn]):
        merit = f"blocks {OTHER[turn]}’s three"
    elif len(threats(after, turn)) > 1:
        merit = "makes two threats at once"
    elif top < 0:
        merit = "holds out longest"
    elif len(keeping) == 1:
        merit = "is the only way to win" if top else "alone avoids a loss"
    else:
        merit = "keeps the win" if top else "gives nothing away"
    ending = forecast(top, distance(board, top), turn, OTHER[turn])
    return f"{subject} {merit}; with best play {ending}."
