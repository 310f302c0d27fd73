"""Works out equities. It reads no request and makes no answer.

Its words:

- A *combo* is two particular cards, one of 1,326. A *starting hand*, such as AKs, is one of the
  169 groups of combos that differ only in the names of their suits.
- A *range* gives each combo a *weight*. A known hand is a range of one combo.
- A *situation* is the players' ranges, the board and the dead cards.
- A *deal* gives every player one combo. Two combos *clash* if they share a card.
- A *runout* is the cards that complete the board. A deal and a runout make a *showdown*.
- A *strength* is a five-card hand's place among the 7,462 distinct ones, and its *class* is its
  kind, such as a flush.
- A *split* is how many ways a player's pot is shared: 1 for a win, and 0 for a loss.
- A *tally* adds up the weights of showdowns, whether they were listed or sampled.
- The *book* holds heads-up results before the flop. A *matchup* is one combo against another.
"""
