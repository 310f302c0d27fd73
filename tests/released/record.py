"""Fills in what a release does with the requests and commands in its folder.

Run it with a checkout of that release first on the path:

    PYTHONPATH=CHECKOUT:tests .venv/bin/python -P -m released.record tests/released/COMMIT
"""

import json
import sys
from pathlib import Path

from released.cases import answer_to, output_of, read_cases


def record(file, run):
    lines = [json.dumps(case | run(case), ensure_ascii=False) for case in read_cases(file)]
    file.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    record(folder / "requests.jsonl", answer_to)
    record(folder / "commands.jsonl", output_of)
