"""The generator and the calculator, against Python's own parser."""

import ast
import operator
import random
import re
from fractions import Fraction
from itertools import product

import pytest

import solvers
from recipes.equations import equations as generate
from recipes.nerdle import listing
from solvers import datafiles
from solvers.nerdle import equations
from solvers.nerdle.calculator import evaluate

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def plain_value(text):
    def value(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value)
        if isinstance(node, ast.UnaryOp):
            return -value(node.operand)
        return OPERATORS[type(node.op)](value(node.left), value(node.right))

    return value(ast.parse(text.replace("²", "**2").replace("³", "**3"), mode="eval").body)


def plain_answers(size):
    for length in range(3, size - 1):
        for left in map("".join, product("0123456789+-*/", repeat=length)):
            if re.fullmatch(r"[1-9]\d*([-+*/][1-9]\d*)+", left):
                value = plain_value(left)
                if value.denominator == 1 and value >= 0 and len(f"{left}={value}") == size:
                    yield f"{left}={value}"


def shipped(size):
    words = equations.load(size)[0]
    return [words[index] for index in range(len(words))]


@pytest.mark.parametrize("size", [5, 6, 7])
def test_the_answers_are_those_of_trying_every_text(size):
    assert shipped(size) == sorted(plain_answers(size))


@pytest.mark.parametrize(("size", "count"), [(5, 127), (6, 206), (7, 6_661), (8, 17_723)])
def test_the_recipe_makes_the_games_counts(size, count):
    assert listing(size) == datafiles.read(f"nerdle/equations-{size}.txt.gz")
    assert len(shipped(size)) == count


def test_classic_has_the_games_commutative_classes():
    assert len(set(equations.load(8)[1].tolist())) == 10_757


def test_maxi_has_the_public_count_and_its_equations_are_true():
    words = equations.load(10)[0]
    assert len(words) == 2_197_321
    sample = [words[index] for index in random.Random(1).sample(range(len(words)), 3000)]
    sample += [bytes(row).decode("latin-1") for row in generate(7, extended=True)[::7]]
    assert set("()²³") <= set("".join(sample))
    for equation in sample:
        left, right = equation.split("=")
        assert plain_value(left) == evaluate(left) == int(right), equation
    assert None not in [words.find(text) for text in ("((4))+9=13", "(-3+9)²=36")]


@pytest.mark.parametrize(
    ("typed", "value", "true", "reason"),
    [
        ("8*5-37", "3", None, "8*5-37 is 3."),
        ("8 × 5 − 37 = 3", "3", True, "8*5-37 is 3."),
        ("7÷2=3", "7/2", False, "7/2 is 7/2."),
        ("(1+2)^3", "27", None, "(1+2)³ is 27."),
        ("4/0", None, None, "4/0 divides by zero."),
        ("4+", None, None, "No value yet: a number is missing."),
        ("(4", None, None, "No value yet: a bracket is not closed."),
    ],
)
def test_the_calculators_verdict(typed, value, true, reason):
    answer = solvers.solve("nerdle", {"task": "calculate", "guess": typed})
    assert answer == {"value": value, "true": true, "reason": reason}
