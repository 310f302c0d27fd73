"""Turns a result into the answer."""

from typing import Any

import numpy as np

from solvers.phrases import count, listing
from solvers.poker import draws, equity, hands
from solvers.poker.deck import CARD_NAMES, FLOP, Floats, names
from solvers.poker.pot_odds import Stakes, judge_call
from solvers.poker.ranking import CLASSES
from solvers.poker.sampling import widest_margin
from solvers.poker.situation import Player, Situation
from solvers.poker.tally import Result
from solvers.work import Answer, Progress, Steps

LONGEST_LISTING = 40
DIGITS = 13
"""Enough to tell apart the showdowns of a hand against a random one, and no rounding noise."""


def steps(situation: Situation, stakes: Stakes | None, seed: int) -> Steps:
    yield Progress()
    described = _describe_players(situation)
    for result in equity.results(situation, seed):
        if isinstance(result, Progress):
            yield result
        else:
            yield _answer(situation, described, result, stakes)


def _describe_players(situation: Situation) -> list[dict[str, Any]]:
    described = [_describe(player, situation) for player in situation.players]
    if situation.has_next_card and all(player.cards for player in situation.players):
        for row, cards in zip(described, draws.leading_cards(situation), strict=True):
            row |= {"outs": names(cards), "outs_to": "lead"}
    return described


def _describe(player: Player, situation: Situation) -> dict[str, Any]:
    hole = player.cards
    row: dict[str, Any] = {"text": player.text, "cards": names(hole), "combos": len(player.combos)}
    if hole:
        row["starting_hand"] = hands.starting_hand(hole)
    if hole and len(situation.board) >= FLOP:
        row["made_hand"] = hands.made_hand(hole, situation.board)
    if hole and situation.has_next_card:
        row["draws"] = [draw.as_json() for draw in draws.draws_of(hole, situation)]
        row |= {"outs": names(draws.improving_cards(hole, situation)), "outs_to": "improve"}
    return row


def _answer(
    situation: Situation, described: list[dict[str, Any]], result: Result, stakes: Stakes | None
) -> Answer:
    tally, sample = result.tally, result.sample
    for_classes = result.classes_from or result
    figures = zip(
        _rounded(tally.equities),
        _rounded(tally.splits[:, 1] / tally.total),
        _rounded(tally.splits[:, 2:].sum(axis=1) / tally.total),
        _rounded(for_classes.tally.classes / for_classes.tally.total),
        strict=True,
    )
    players: list[dict[str, Any]] = [
        {"equity": share, "win": win, "tie": tie}
        | row
        | {"hand_classes": dict(zip(CLASSES, classes, strict=True))}
        for row, (share, win, tie, classes) in zip(described, figures, strict=True)
    ]
    answer: Answer = {
        "exact": sample is None,
        "players": players,
        "board": names(situation.board),
        "dead": names(situation.dead),
        "showdowns": sample.showdowns if sample else _count_showdowns(situation, tally.total),
        "next_cards": _next_cards(result) if situation.has_next_card else [],
    }
    if sample:
        answer["margin"] = sample.margin
    if for_classes.sample:
        answer["hand_classes_margin"] = widest_margin(for_classes.sample.effective_deals)
    if stakes:
        answer["call"] = judge_call(stakes, players[0]["equity"], answer.get("margin", 0))
    answer["explanation"] = _explain(players)
    answer["reason"] = _reason(answer)
    return answer


def _rounded(values: Floats) -> list[Any]:
    return list(values.round(DIGITS).tolist())


def _count_showdowns(situation: Situation, total: float) -> int | None:
    is_weighted = any(player.weights.max() > 1 for player in situation.players)
    return None if is_weighted else round(total)


def _next_cards(result: Result) -> list[dict[str, Any]]:
    tally, rows = result.tally, []
    for card in np.flatnonzero(tally.card_weights)[::-1]:
        weight = float(tally.card_weights[card])
        row = {"card": CARD_NAMES[card], "equities": _rounded(tally.card_shares[:, card] / weight)}
        if result.sample:
            row["margin"] = widest_margin(result.sample.effective_deals * weight / tally.total)
        rows.append(row)
    return rows


def percent(fraction: float, digits: int = 2) -> str:
    """A percentage that never rounds a doubt to 0% or 100%."""
    least = 0.01 / 10**digits
    if 0 < fraction < least:
        return f"<{least:.{digits}%}"
    return f">{1 - least:.{digits}%}" if 1 - least < fraction < 1 else f"{fraction:.{digits}%}"


def _reason(answer: Answer) -> str:
    you, *others = answer["players"]
    if answer["exact"]:
        share = percent(you["equity"])
    else:
        share = f"{percent(you['equity'], 1)} ± {100 * answer['margin']:.1f}"
    if all(other["text"] == "random" for other in others):
        against = count(len(others), "random hand")
    else:
        against = listing([other["text"].replace("random", "a random hand") for other in others])
    if len(against) > LONGEST_LISTING:
        against = count(len(others), "opponent")
    parts = [f"Your equity is {share} against {against}.", answer["explanation"]]
    return " ".join([*parts, answer["call"]["reason"]] if "call" in answer else parts)


def _explain(players: list[dict[str, Any]]) -> str:
    you = players[0]
    if "starting_hand" not in you:
        return f"Your range has {count(you['combos'], 'possible combo')}."
    if "made_hand" not in you:
        hand = you["starting_hand"]
        tier = hands.with_article(hand["tier"])
        return f"{hand['name']} is {tier} starting hand, number {hand['rank']} of 169."
    sentence = f"You have {you['made_hand']['name']}"
    if live := [draw["name"] for draw in you.get("draws", []) if draw["cards"]]:
        sentence += f", with {listing(live)}"
    if outs := you.get("outs"):
        purpose = "take the lead" if you["outs_to"] == "lead" else "improve"
        sentence += f": {count(len(outs), 'out')} to {purpose}"
    return f"{sentence}."
