"""Spelling Bee: the words that a puzzle is likely to accept, and hints that do not spoil them.

Ask through `solvers.solve("spelling-bee", request)`. The tasks are "solve" (the default),
"define", "read-paste", "read-words" and "read-marks", and `solvers.spelling_bee.schema` describes
every key.

>>> import solvers
>>> answer = solvers.solve("spelling-bee", {"center": "l", "letters": "acfiny"})
>>> "financially" in [entry["word"] for entry in answer["words"] if entry["pangram"]]
True
"""

from solvers.spelling_bee import advice, definitions, files, paste, position, schema
from solvers.spelling_bee.puzzle import read_center, read_letters
from solvers.tasks import Solver, Task, at_once

__all__ = ["SOLVER", "steps"]

SOLVER = Solver(
    tasks=[
        Task(
            "solve",
            schema.SolveRequest,
            schema.Solution,
            advice.read_question,
            at_once(advice.advise),
        ),
        Task(
            "define",
            schema.DefineRequest,
            schema.Definitions,
            definitions.read_words_to_define,
            at_once(definitions.answer),
        ),
        Task(
            "read-paste",
            schema.PasteRequest,
            schema.Pasted,
            paste.read_paste,
            at_once(paste.answer),
        ),
        Task(
            "read-words",
            schema.WordListRequest,
            schema.WordList,
            files.read_contents,
            at_once(files.word_list_answer),
        ),
        Task(
            "read-marks",
            schema.MarksRequest,
            schema.Marks,
            files.read_contents,
            at_once(files.marks_answer),
        ),
    ],
    checks={
        "letters": lambda fields: read_letters("letters", fields.text("letters")),
        "center": lambda fields: read_center(fields.text("center")),
        "found": lambda fields: position.read_words(fields, "found"),
        "official": position.read_official_hints,
        "accepted": lambda fields: position.read_words(fields, "accepted"),
        "refused": lambda fields: position.read_words(fields, "refused"),
        "own_words": lambda fields: position.read_words(fields, "own_words"),
        "own_words_as": position.read_own_words_as,
        "definitions": lambda fields: fields.flag("definitions"),
        "words": definitions.read_words_to_define,
        "text": files.read_contents,
        "kind": paste.read_kind,
    },
)
steps = SOLVER.steps
