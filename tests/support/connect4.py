"""Seeded Connect 4 games, and two oracles: a plain negamax on a grid, and bitbully."""

from functools import cache
from random import Random

import bitbully

from solvers.connect4.board import Position


def position_after(moves):
    position = Position()
    for digit in moves:
        position = position.play(int(digit) - 1)
    return position


def _board(moves):
    return bitbully.Board([int(digit) - 1 for digit in moves])


@cache
def _agent():
    return bitbully.BitBully()


def oracle_score(moves):
    return _agent().mtdf(_board(moves))


def oracle_columns(moves):
    return {column + 1: score for column, score in _agent().score_all_moves(_board(moves)).items()}


def quiet_games(seed, count, lengths):
    """Unfinished games in which nobody gave away a win in one, so the results are often close."""
    chance = Random(seed)
    games = []
    while len(games) < count:
        moves, length = "", chance.choice(lengths)
        while len(moves) < length and (safe := _board(moves).legal_moves(non_losing=True)):
            moves += str(chance.choice(sorted(safe)) + 1)
        if len(moves) == length:
            games.append(moves)
    return games


def plain_score(moves):
    """Every line of play, with no pruning and no bits. Only for nearly full boards."""
    stacks = [""] * 7
    for index, digit in enumerate(moves):
        stacks[int(digit) - 1] += "ab"[index % 2]
    return _negamax(tuple(stacks))


@cache
def _negamax(stacks):
    discs = sum(map(len, stacks))
    scores = []
    for column, stack in enumerate(stacks):
        if len(stack) < 6:
            after = (*stacks[:column], stack + "ab"[discs % 2], *stacks[column + 1 :])
            scores.append(22 - (discs // 2 + 1) if _wins(after, column) else -_negamax(after))
    return max(scores, default=0)


def _wins(stacks, column):
    row, disc = len(stacks[column]) - 1, stacks[column][-1]
    for across, up in ((0, 1), (1, 0), (1, 1), (1, -1)):
        run = 1
        for way in (1, -1):
            c, r = column + way * across, row + way * up
            while 0 <= c < 7 and 0 <= r < len(stacks[c]) and stacks[c][r] == disc:
                run, c, r = run + 1, c + way * across, r + way * up
        if run >= 4:
            return True
    return False
