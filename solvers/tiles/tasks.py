"""The request keys that all one-board games share, and the tasks that they select."""

from dataclasses import replace

from solvers.request import MAX_TOP, Fields
from solvers.tiles.advice import STRATEGIES, advise
from solvers.tiles.rows import complete, read_entries, says_hard_mode, with_paste
from solvers.tiles.rules import Rules
from solvers.work import Steps

KEYS = ("guesses", "strategy", "top", "top_candidates", "paste", "task")
TASKS = ("advise", "read")


def steps(fields: Fields, rules: Rules) -> Steps:
    task = fields.choice("task", TASKS)
    strategy = fields.choice("strategy", list(STRATEGIES))
    top = fields.top()
    listed = fields.integer("top_candidates", top, 0, MAX_TOP)
    entries = read_entries(fields, rules)
    if paste := fields.text("paste"):
        entries = with_paste(entries, paste, rules)
        rules = replace(rules, hard=rules.hard or says_hard_mode(paste))

    if task == "read":
        rows = [
            {"guess": entry.guess, "colors": entry.colors and rules.spell(entry.colors)}
            for entry in entries
        ]
        return iter([{"rows": rows, "hard": rules.hard}])
    return advise(rules, complete(entries), strategy, top, listed)
