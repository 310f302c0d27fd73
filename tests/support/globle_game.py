"""Globle's side of a game, from any table of distances."""


def reply(distance, guesses, secret, labels):
    """The clue for the last of the guesses, rounded as the game rounds it."""
    *earlier, km = (distance(guess, secret) for guess in guesses)
    clue = {"country": guesses[-1]}
    if km == 0:
        return clue | {"adjacent": True}
    if labels or not earlier or km < min(earlier):
        return clue | {"km": 5 * round(km / 5)}
    return clue | {"closer": False, "trend": "warmer" if km < earlier[-1] else "cooler"}


def play(advise, respond, secret, limit=50):
    """How many guesses `advise(clues)` needs, when `respond(guesses, secret)` gives the clues."""
    guesses, clues = [], []
    while len(guesses) < limit:
        guesses.append(advise(clues))
        if guesses[-1] == secret:
            break
        clues.append(respond(guesses, secret))
    return len(guesses)
