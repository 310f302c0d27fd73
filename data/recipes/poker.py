"""poker/: every heads-up matchup before the flop, and each starting hand against a random one."""

import json

import numpy as np

from recipes.output import write
from solvers.poker.engine.board_groups import add_every_board
from solvers.poker.engine.book import BOARDS, MATCHUPS, STARTING_HANDS, StartingHand, symmetry
from solvers.poker.engine.deck import HAND_NAMES
from solvers.poker.engine.hand_order import CLASSES
from solvers.poker.engine.tally import Tally


def play_matchups() -> np.ndarray:
    """By matchup and player: the boards won, then the boards that give each hand class."""
    suits = symmetry()
    hands, opposing = np.nonzero(suits.is_distinct)
    counts = np.zeros((len(hands) + 1, 2, 1 + len(CLASSES)), np.int64)
    for place, combos in enumerate(np.column_stack([suits.models[hands], opposing]), 1):
        mirror = suits.place(combos[1], combos[0])
        if mirror < place:
            counts[place] = counts[mirror, ::-1]
        else:
            tally = Tally(2)
            add_every_board(tally, combos, board=(), dead=())
            counts[place] = np.column_stack([tally.splits[:, 1], tally.classes])
    return counts


def make() -> None:
    counts = play_matchups()
    write(
        MATCHUPS, b"".join((counts[1:, 0, 0] >> n).astype(np.uint8).tobytes() for n in (0, 8, 16))
    )

    hands = {}
    for name, places in zip(HAND_NAMES, symmetry().places, strict=True):
        (wins, *classes), (losses, *opposing) = counts[places].sum(axis=0).tolist()
        ties = int(np.count_nonzero(places)) * BOARDS - wins - losses
        hands[name] = StartingHand(wins, losses, ties, classes, opposing)
    best_first = sorted(hands, key=lambda name: -hands[name].equity)
    rows = [f'"{name}":{json.dumps(hands[name], separators=(",", ":"))}' for name in best_first]
    write(STARTING_HANDS, "{\n" + ",\n".join(rows) + "\n}\n")
