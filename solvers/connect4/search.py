"""The exact search: null-window negamax over the moves that do not lose at once."""

from solvers.connect4 import book
from solvers.connect4.board import BOARD, BOTTOM, ODD_ROWS, SIZE, Cells, Position, win_score
from solvers.connect4.follow_up import first_player_ceiling, second_player_ceiling
from solvers.connect4.lines import (
    CELLS_IN,
    LINES_THROUGH,
    THREATS_SHIFT,
    Lines,
    line_state,
    with_threats,
)
from solvers.connect4.ordering import MoveOrder
from solvers.connect4.table import BOUNDS, KEPT_BY_MOVE, LINES_SHIFT, Table, key_of
from solvers.work import Progress, Work

NODES_PER_PAUSE = 500
QUICK_WIN_MOVES = 6
_PAUSE = Progress()


class Search:
    """Proves scores. Any number of proofs may share it, take turns, or be dropped at a pause."""

    def __init__(self, table: Table | None = None) -> None:
        self.table = table or Table()
        self.nodes = 0
        self._orders = (MoveOrder(0), MoveOrder(1))

    def reaches(self, position: Position, target: int) -> Work[bool]:
        """Whether the side to move scores at least `target`."""
        return (yield from self._bound(position, target)) >= target

    def sign(self, position: Position) -> Work[int]:
        """1, 0 or −1: the side to move wins, draws or loses."""
        # Whether the first player wins is the question that following up settles soonest.
        if position.discs % 2:
            if not (yield from self.reaches(position, 0)):
                return -1
            return int((yield from self.reaches(position, 1)))
        if (yield from self.reaches(position, 1)):
            return 1
        return (yield from self.reaches(position, 0)) - 1

    def score(self, position: Position) -> Work[int]:
        if (known := _known_score(position)) is not None:
            return known
        outcome = yield from self.sign(position)
        if not outcome:
            return 0
        # A quick win is cheap to rule out. After that, working up from a draw beats bisecting.
        low, high = 1, win_score(position.discs)
        margin = max(2, high - QUICK_WIN_MOVES)
        while low < high:
            target = margin if outcome > 0 else 1 - margin
            bound = outcome * (yield from self._bound(position, target))
            low, high = (bound, high) if bound >= margin else (low, bound)
            margin = low + 1
        return outcome * low

    def _bound(self, position: Position, target: int) -> Work[int]:
        if (known := _known_score(position)) is not None:
            return known
        discs = position.discs
        state = line_state(position)
        return (yield from self._negamax(*state, key_of(state, discs % 2), discs, target))

    def _negamax(  # noqa: C901 (calls are the main cost here, so the steps stay in one function)
        self,
        empty: Cells,
        mine: Lines,
        theirs: Lines,
        ones: Lines,
        twos: Lines,
        key: int,
        discs: int,
        target: int,
    ) -> Work[int]:
        """A lower bound on the score if that reaches `target`, otherwise an upper bound below it.

        The arguments are those of `LineState`. The side to move must have no win in one.
        """
        self.nodes += 1
        if not self.nodes % NODES_PER_PAUSE:
            self.table.trim()
            yield _PAUSE

        # Block a threat if there is one, and never play just beneath one.
        playable = ((BOARD ^ empty) + BOTTOM) & BOARD
        their_threats = theirs >> THREATS_SHIFT
        forced = playable & their_threats
        moves = (forced or playable) & ~(their_threats >> 1)
        if not moves or (forced and forced & (forced - 1)):
            return -((SIZE - discs) // 2)
        if discs >= SIZE - 2:
            return 0

        # Neither side can win with its next disc, nor at all without a live line.
        low = -((SIZE - 2 - discs) // 2) if theirs else 0
        high = (SIZE - 1 - discs) // 2 if mine else 0
        layers = self.table.layers
        low, high = layers[discs].get(key) or (low, high)
        if low >= target:
            return low
        if high < target:
            return high

        player = discs & 1
        if not player:
            ceiling = first_player_ceiling(empty, playable, mine, theirs, their_threats)
        elif their_threats & ODD_ROWS:
            ceiling = second_player_ceiling(empty, playable, mine, their_threats)
        else:
            ceiling = high
        if ceiling < target:
            return ceiling

        # The table may already settle some of the moves.
        best = low
        kept, replies = KEPT_BY_MOVE[player], layers[discs + 1]
        my_twos = mine & twos
        unsettled = []
        while moves:
            cell = moves & -moves
            moves ^= cell
            extended, next_key = mine, key & kept[cell]
            if made := LINES_THROUGH[cell] & my_twos:
                extended = with_threats(mine, CELLS_IN[made] & (empty ^ cell))
                next_key ^= (mine ^ extended) << LINES_SHIFT[player]
            reply = replies.get(next_key)
            if reply is None or -reply[1] < target <= -reply[0]:
                unsettled.append((cell, extended, next_key))
            elif -reply[1] >= target:
                layers[discs][key] = BOUNDS[-reply[1]][high]
                return -reply[1]
            elif -reply[0] > best:
                best = -reply[0]

        order = self._orders[player]
        if len(unsettled) > 1:
            unsettled = order.ranked(unsettled, empty, playable, mine, theirs, ones, twos)
        for tried, (cell, extended, next_key) in enumerate(unsettled):
            through = LINES_THROUGH[cell]
            score = -(
                yield from self._negamax(
                    empty ^ cell,
                    theirs & ~through,
                    extended,
                    ones | through,
                    twos | ones & through,
                    next_key,
                    discs + 1,
                    1 - target,
                )
            )
            if score >= target:
                if tried:
                    order.learn(cell, unsettled[:tried])
                layers[discs][key] = BOUNDS[score][high]
                return score
            if score > best:
                best = score
        layers[discs][key] = BOUNDS[low][best]
        return best


def _known_score(position: Position) -> int | None:
    return book.score(position) if position.discs <= book.BOOK_DISCS else position.plain_score()


SEARCH = Search()
"""Kept between requests, so that each move builds on the proofs for the one before."""
