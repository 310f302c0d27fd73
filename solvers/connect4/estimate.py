"""A quick opinion: alpha-beta to a small depth, then a count of lines and threats.

It shares no table, so its verdict depends on the position alone.
"""

from solvers.connect4.board import (
    BOARD,
    BOTTOM,
    CENTER_FIRST,
    COLUMNS,
    EVEN_ROWS,
    ODD_ROWS,
    SIZE,
    Position,
    win_score,
)
from solvers.connect4.lines import (
    CELLS_IN,
    LINES_THROUGH,
    THREATS_SHIFT,
    Lines,
    LineState,
    line_state,
    with_threats,
)
from solvers.work import Progress, Work

WIN = 1000
"""A forced win is worth this times its score, far above any count of lines."""
QUICK_NODES = 600
"""No further depth is begun after this many nodes. Full columns leave room for more depth."""
NODES_PER_PAUSE = 1000

_UNBOUNDED = WIN * SIZE
_CENTER_FIRST = tuple(COLUMNS[column] for column in CENTER_FIRST)
# When the board fills up, the first player gets the odd rows and the second the even ones.
_OWN_ROWS = (ODD_ROWS, EVEN_ROWS)
_LINE, _ONE, _TWO, _THREAT, _OWN_ROW_THREAT = 1, 2, 4, 14, 22


def ranked_columns(position: Position) -> Work[list[int]]:
    """The open columns, the most promising first."""
    search = _Estimate()
    columns = position.blocks_first()
    for depth in range(1, SIZE - position.discs + 1):
        values = {}
        best = -_UNBOUNDED
        for column in columns:
            values[column] = yield from search.move_value(position, column, depth, best)
            best = max(best, values[column])
        columns.sort(key=values.__getitem__, reverse=True)
        if search.nodes >= QUICK_NODES or abs(best) >= WIN:
            break
    return columns


def column_values(position: Position, depth: int) -> Work[dict[int, int]]:
    """What each open column seems to be worth, looking this many discs ahead."""
    search = _Estimate()
    values = {}
    for column in position.columns():
        values[column] = yield from search.move_value(position, column, depth, -_UNBOUNDED)
    return values


class _Estimate:
    def __init__(self) -> None:
        self.nodes = 0

    def move_value(self, position: Position, column: int, depth: int, alpha: int) -> Work[int]:
        after = position.play(column)
        if (plain := after.plain_score()) is not None:
            return -WIN * plain
        state = line_state(after)
        return -(yield from self._value(state, after.discs, depth - 1, -_UNBOUNDED, -alpha))

    def _value(self, state: LineState, discs: int, depth: int, alpha: int, beta: int) -> Work[int]:
        """The side to move has no win in one."""
        self.nodes += 1
        if not self.nodes % NODES_PER_PAUSE:
            yield Progress()
        empty, mine, theirs, ones, twos = state
        their_threats = theirs >> THREATS_SHIFT
        playable = ((BOARD ^ empty) + BOTTOM) & BOARD
        forced = playable & their_threats
        moves = (forced or playable) & ~(their_threats >> 1)
        if not moves or forced & (forced - 1):
            return -WIN * win_score(discs + 1)
        if discs >= SIZE - 2:
            return 0
        if depth <= 0 and not forced:
            player = discs % 2
            return _promise(mine, ones, twos, player) - _promise(theirs, ones, twos, 1 - player)
        best = -_UNBOUNDED
        for column in _CENTER_FIRST:
            if cell := moves & column:
                through, left = LINES_THROUGH[cell], empty ^ cell
                made = through & mine & twos
                extended = with_threats(mine, CELLS_IN[made] & left) if made else mine
                after = LineState(
                    left, theirs & ~through, extended, ones | through, twos | ones & through
                )
                reply = yield from self._value(
                    after, discs + 1, depth - 1, -beta, -max(alpha, best)
                )
                best = max(best, -reply)
                if best >= beta:
                    break
        return best


def _promise(live: Lines, ones: Lines, twos: Lines, player: int) -> int:
    """Central discs count for more because more lines run through them."""
    threats = live >> THREATS_SHIFT
    return (
        _LINE * live.bit_count()
        + _ONE * (live & ones).bit_count()
        + _TWO * (live & twos).bit_count()
        + _THREAT * threats.bit_count()
        + _OWN_ROW_THREAT * (threats & _OWN_ROWS[player]).bit_count()
    )
