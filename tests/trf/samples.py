"""Small files and random events for the tests of reading and writing."""

import random

import pytest

import topboard
from tests.reference import engine_text
from topboard import Adjustment, Baku, ForbiddenPairs, Player, Result, Scoring, VirtualPoints

HEAD = ["XXR 5", "XXC white1"]


def line(number, points, *cells, name=None, rating=2000):
    """A record 001. A cell is its last eight columns, such as `3 w 1` or `0000 - H`."""
    name = f"Player {number}" if name is None else name
    rounds = "".join(f"{cell:>10}" for cell in cells)
    return f"001 {number:4}      {name:33} {rating:>4}{'':28}{points:>4} {number:4}{rounds}"


FIVE = [
    line(1, "1.5", "3 w 1", "2 b =", name="Ärvane, Zoë"),
    line(2, "1.5", "4 b 1", "1 w ="),
    line(3, "1.0", "1 b 0", "0000 - U"),
    line(4, "1.0", "2 w 0", "5 b 1"),
    line(5, "1.0", "0000 - U", "4 w 0"),
]
"""Five players after two rounds. After `HEAD`, player n stands in line n + 2."""


def text(*extra, players=FIVE, head=HEAD):
    return "".join(f"{one}\n" for one in (*head, *players, *extra))


def read(*extra, **parts):
    return topboard.loads(text(*extra, **parts))


def five_with(*changed):
    """`FIVE` with other lines for some players."""
    by_number = {one[4:8]: one for one in (*FIVE, *changed)}
    return list(by_number.values())


def found(messages):
    return [(message.code, message.line) for message in messages]


def faults(source):
    with pytest.raises(topboard.InvalidTournament) as refusal:
        topboard.loads(source)
    return refusal.value.messages


def outcome(tournament, round=None):
    """The pairing, or the codes of the refusal."""
    try:
        return engine_text(topboard.pair(tournament, round=round))
    except topboard.TopboardError as error:
        return [message.code for message in error.messages]


def outcomes(tournament):
    return [outcome(tournament, round) for round in range(1, tournament.next_round + 1)]


def rounds_in_doubt(tournament, last=9):
    return [k for k in range(1, last + 1) if any(doubt.affects(k) for doubt in tournament.doubts)]


COMMON_SCORINGS = [
    Scoring(),
    Scoring(3, 1),
    Scoring(2, 1),
    Scoring(3, 2, 1),
    Scoring(pairing_bye=0.5),
]
RARE_SCORINGS = [
    Scoring(3, 2, 1, zero_bye=1, forfeit_loss=1),
    Scoring(3, 1, forfeit_win=2, half_bye=0.5, full_bye=1, forfeit_loss=-1),
    Scoring(black_draw=0.6, black_win=1.1),
    Scoring(adjourned=0, zero_bye=0.1),
]
COMMON_RESULTS = ["1-0", "0-1", "1/2-1/2"] * 5 + ["+-", "-+", "--"]


def random_event(seed, *, ordinary=False):
    """An event in progress. An ordinary one uses nothing that other programs refuse."""
    chance = random.Random(seed)
    size, rounds = chance.randint(10 if ordinary else 3, 18), chance.randint(5, 7)
    numbers = list(range(1, size + 1))
    if not ordinary and chance.random() < 0.2:
        numbers = chance.sample(range(1, 40), size)
    baku = chance.random() < 0.3
    scorings = COMMON_SCORINGS + ([] if ordinary else RARE_SCORINGS)
    event = topboard.Tournament(
        [Player(number, f"Player {number}", 2400 - 7 * number) for number in numbers],
        name=f"Event {seed}",
        rounds=rounds,
        initial_colour=chance.choice(["white", "black"]),
        scoring=chance.choice([Scoring(), Scoring(2, 1)] if baku else scorings),
        baku=Baku() if baku else None,
        forbidden=[
            ForbiddenPairs(chance.sample(numbers, 3), last_round=chance.choice([3, 99, 99]))
            for _ in range(chance.randint(0, 2))
        ],
        **({} if ordinary else _rare_settings(chance, numbers)),
    )
    results = COMMON_RESULTS + ([] if ordinary else ["?", "0-0"])
    for _ in range(chance.randrange(rounds)):
        announced = _with_absences(chance, event, ordinary)
        try:
            pairing = topboard.pair(announced)
        except topboard.NoValidPairing:
            break
        event = announced.with_round(pairing, chance.choices(results, k=len(pairing.boards)))
    return _with_absences(chance, event, ordinary)


def _rare_settings(chance, numbers):
    def some():
        return chance.sample(numbers, chance.randint(1, 3))

    virtual_points = [
        VirtualPoints(chance.choice([0, 0.5, 2]), some(), first_round=first, last_round=first + 2)
        for first in range(1, chance.choice([1, 1, 2, 4]))
    ]
    adjustments = [
        Adjustment(
            chance.choice([-1, 0.5, 2]),
            chance.choice([some(), some(), []]),
            round=chance.choice([None, 1, 2, 4]),
            replaces=chance.choice([[], [], [Result.HALF_BYE], [Result.DRAW, Result.FORFEIT_WIN]]),
        )
        for _ in range(chance.choice([0, 0, 1, 3]))
    ]
    return {"virtual_points": virtual_points, "adjustments": adjustments}


def _with_absences(chance, event, ordinary):
    byes = ["half-bye", "zero-bye", "full-bye"] + ([] if ordinary else ["pairing-bye"])
    for player in event.players:
        if chance.random() < 0.08:
            round = min(event.rounds, event.next_round + chance.choice([0, 0, 1, 2]))
            event = event.with_bye(player.number, chance.choice(byes), round=round)
        elif chance.random() < 0.02:
            event = event.with_withdrawal(player.number)
    return event
