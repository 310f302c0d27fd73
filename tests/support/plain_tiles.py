"""Coloured-tile rules written the plain way, as the oracle for the fast code."""

import math
from collections import Counter, defaultdict


def reply(guess, answer):
    spare = Counter(a for g, a in zip(guess, answer, strict=True) if g != a)
    colors = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            colors += "g"
        elif spare[g]:
            spare[g] -= 1
            colors += "y"
        else:
            colors += "b"
    return colors


def buckets(guess, answers):
    groups = defaultdict(list)
    for answer in answers:
        groups[reply(guess, answer)].append(answer)
    return groups


def measures(guess, odds):
    """Bits, expected words left and worst case, for answers with these probabilities."""
    groups = list(buckets(guess, odds).values())
    masses = [sum(odds[word] for word in group) for group in groups]
    return (
        -sum(mass * math.log2(mass) for mass in masses),
        sum(mass * len(group) for mass, group in zip(masses, groups, strict=True)),
        max(map(len, groups)),
    )


def legal_in_hard_mode(guess, rows):
    for word, colors in rows:
        coloured = Counter(
            letter for letter, color in zip(word, colors, strict=True) if color != "b"
        )
        moved = any(
            c == "g" and new != old for new, old, c in zip(guess, word, colors, strict=True)
        )
        if moved or coloured - Counter(guess):
            return False
    return True
