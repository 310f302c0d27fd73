"""One engine for games in which a guess is answered with coloured tiles, on one board or many.

`game/` holds the rules and positions, `input/` reads requests, `search/` ranks guesses and
`coaching/` makes the answers. A game picks its tasks from `tasks.py`.

The engine's own words:

word       An entry of the game's list, which in Nerdle is an equation. It is held as an index.
reply      The colours that a guess gets, as a base-3 number.
row        A guess with its colours on one board.
turn       A guess with its colours on every board.
candidate  A word that can still be the answer.
pool       The words that may be suggested now.
pick       An index into the pool.
bucket     The candidates that give one guess the same reply.
twin       Another candidate that the same guess wins: in Nerdle, a rearranged equation.
floor      A cost that no plan can beat. The search skips a guess whose floor is too high.
ceiling    The most information that a guess can give, which is quicker to find than the amount.
position   One board's rows, candidates and pool.
table      Every board's position after the same turns.
"""
