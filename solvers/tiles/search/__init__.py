"""Ranks guesses. `one_board` and `many_boards` are the two rankers; the rest serves them."""
