"""The answers of every size of Nerdle, sorted.

nerdle/equations-N.txt.gz has fixed-width lines such as `3+2=5 00015`: an equation, and how many
lines above it the first of its commutative class stands.
nerdle/maxi.bin.gz holds the first symbol of every equation, then the second of every one, and so
on, in Latin-1: columns compress much better than rows.
"""

from recipes import output
from recipes.equations import equations
from solvers.nerdle.calculator import signature
from solvers.nerdle.equations import CLASS_DIGITS, MAXI


def listing(length: int) -> bytes:
    first: dict[object, int] = {}
    lines = []
    for number, row in enumerate(equations(length, extended=False)):
        equation = bytes(row).decode()
        offset = number - first.setdefault(signature(equation) or equation, number)
        lines.append(f"{equation} {offset:0{CLASS_DIGITS}}\n")
    return "".join(lines).encode()


def make() -> None:
    for length in (5, 6, 7, 8):
        output.write(f"nerdle/equations-{length}.txt.gz", listing(length))
    output.write("nerdle/maxi.bin.gz", equations(MAXI, extended=True).T.tobytes())
