"""Proofs without search, from the strategy of always answering on top (Allis's claimeven).

The *follower* is the player who is not to move. The empty cells of a column pair off from the top,
and the follower is *sure* of the upper cell of each pair. A column with an odd number of empty
cells leaves its playable cell over; if the number of those is even, the follower answers one with
another. If every live line of the mover needs a sure cell, the mover cannot win.
"""

from solvers.connect4.board import COLUMNS, EVEN_ROWS, ODD_ROWS, SCORE_BASE, Cells, each, place
from solvers.connect4.lines import CELLS_ABOVE, LINES_THROUGH, Lines

NO_CEILING = SCORE_BASE


def first_player_ceiling(
    empty: Cells, playable: Cells, mine: Lines, theirs: Lines, their_threats: Cells
) -> int:
    """The most that the first player, to move, can score. The follower takes the even rows."""
    sure = (empty ^ playable) & EVEN_ROWS
    # The game ends at a threat in a sure cell, so nothing above it is ever played.
    never_played = CELLS_ABOVE[their_threats & sure]
    if mine & ~(LINES_THROUGH[sure] | LINES_THROUGH[never_played]):
        return NO_CEILING
    if theirs & ~(LINES_THROUGH[empty & ODD_ROWS] | LINES_THROUGH[playable & EVEN_ROWS]):
        return _loss_leaving(never_played)
    return 0


def second_player_ceiling(empty: Cells, playable: Cells, mine: Lines, their_threats: Cells) -> int:
    """The most that the second player, to move, can score against a threat in an odd row.

    An odd number of cells is empty, and an odd number lies above the threat, so the rest pair off.
    The follower takes the odd rows in the threat's column and the even rows elsewhere.
    """
    covered = empty ^ playable
    for threat in each(their_threats & covered & ODD_ROWS):
        column = COLUMNS[place(threat)[0]]
        sure = covered & (ODD_ROWS & column | EVEN_ROWS & ~column)
        never_played = CELLS_ABOVE[their_threats & sure]
        if not mine & ~(LINES_THROUGH[sure] | LINES_THROUGH[never_played]):
            return _loss_leaving(never_played)
    return NO_CEILING


def _loss_leaving(never_played: Cells) -> int:
    """The score of a loss that comes, at the latest, when all other cells are full."""
    return -1 - never_played.bit_count() // 2
