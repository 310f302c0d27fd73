"""Exact equity before the flop."""

from collections.abc import Sequence

import numpy as np

from solvers.poker.engine import book
from solvers.poker.engine.board_groups import add_every_board
from solvers.poker.engine.deck import HAND_NAMES, HAND_OF, Indices
from solvers.poker.engine.situation import Player, Situation
from solvers.poker.engine.tally import Tally, sum_by
from solvers.work import Progress, Work

ROWS_AT_ONCE = 128


def deal_by_deal(situation: Situation, deals: Sequence[tuple[Indices, float]]) -> Work[Tally]:
    tally = Tally(len(situation.players))
    for done, (combos, weight) in enumerate(deals):
        yield Progress(done / len(deals))
        add_every_board(tally, combos, situation.board, situation.dead, weight)
    return tally


def against_random(players: Sequence[Player]) -> Tally:
    """For two players of whom one is random, when no other card is out."""
    seat = 0 if players[1].is_random else 1
    player = players[seat]
    weights = sum_by(HAND_OF[player.combos], player.weights.astype(np.float64), len(HAND_NAMES))
    tally = Tally(2)
    for place in np.flatnonzero(weights):
        hand, weight = book.starting_hands()[HAND_NAMES[place]], weights[place]
        wins, losses = (hand.wins, hand.losses) if seat == 0 else (hand.losses, hand.wins)
        tally.add_heads_up(weight * wins, weight * losses, weight * hand.ties)
        tally.classes[seat] += weight * np.array(hand.classes, float)
        tally.classes[1 - seat] += weight * np.array(hand.opposing_classes, float)
    return tally


def from_matchups(first: Player, second: Player) -> Work[Tally]:
    """For any two players, when no other card is out. The hand classes are left empty."""
    tally = Tally(2)
    for start in range(0, len(first.combos), ROWS_AT_ONCE):
        yield Progress(start / len(first.combos))
        rows = slice(start, start + ROWS_AT_ONCE)
        combos = first.combos[rows, None]
        wins, losses = book.wins(combos, second.combos), book.wins(second.combos, combos)
        weights = first.weights[rows, None].astype(np.float64) * second.weights
        weights *= wins + losses > 0
        outcomes = (wins, losses, book.BOARDS - wins - losses)
        tally.add_heads_up(*(float((weights * boards).sum()) for boards in outcomes))
    return tally
