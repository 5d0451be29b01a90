"""Positions made to hurt a pairing engine. Each generator takes a size and a seed."""

import random
from decimal import Decimal

import topboard
from topboard import Board, ForbiddenPairs, Pairing, Tournament, VirtualPoints

GENERATORS = {}


def hostile(build):
    def generate(size, seed=1):
        return build(size, random.Random(seed))

    GENERATORS[build.__name__] = generate
    return generate


def fresh(size, rounds=9):
    names = (f"Player {number}" for number in range(1, size + 1))
    return Tournament.from_names(names, rounds=rounds, initial_colour="white")


def play(tournament, rounds, rng, results=("1-0", "1/2-1/2", "0-1"), absent=0.0):
    for _ in range(rounds):
        for player in tournament.players:
            if rng.random() < absent:
                bye = rng.choice(["zero-bye", "half-bye"])
                tournament = tournament.with_bye(player.number, bye)
        pairing = topboard.pair(tournament)
        tournament = tournament.with_round(pairing, [rng.choice(results) for _ in pairing.boards])
    return tournament


def apart(tournament, groups):
    """Keeps each group apart in the coming round only, so that the past stays as it was."""
    coming = tournament.next_round
    entries = [
        ForbiddenPairs(list(group), first_round=coming, last_round=coming)
        for group in groups
        if len(group) > 1
    ]
    return tournament.replace(forbidden=[*tournament.forbidden, *entries])


def with_scores(tournament, tenths_of):
    """Adds virtual points for the coming round."""
    coming = tournament.next_round
    entries = [
        VirtualPoints(Decimal(tenths) / 10, [player.number], first_round=coming, last_round=coming)
        for player in tournament.players
        if (tenths := tenths_of(player.number))
    ]
    return tournament.replace(virtual_points=entries)


def all_drawn(size, rounds, rng):
    return play(fresh(size - size % 2), rounds, rng, results=["1/2-1/2"])


def camps(one, other):
    """Groups that keep two camps from each other, and the halves of each camp together."""
    return [
        [*ours, *theirs] for ours in (one[::2], one[1::2]) for theirs in (other[::2], other[1::2])
    ]


@hostile
def everyone_on_one_score(size, rng):
    return all_drawn(size, 7, rng)


@hostile
def all_scores_differ(size, rng):
    steps = rng.sample(range(size), size)
    return with_scores(all_drawn(size, 4, rng), lambda number: steps[number - 1] % 970)


@hostile
def all_want_one_colour(size, rng):
    """The same side always wins, so the top and bottom brackets share their whole history."""
    return play(fresh(size), 1, rng, results=["1-0"])


@hostile
def half_of_all_pairs_forbidden(size, rng):
    # A pair escapes each of n groups of a tenth with probability 0.99, and 0.99 ** 69 is a half.
    groups = [rng.sample(range(1, size + 1), size // 10) for _ in range(69)]
    return apart(play(fresh(size), 4, rng), groups)


@hostile
def clubs_of_fifty(size, rng):
    """Each club holds the very players whom the first candidate would pair."""
    half, step = size // 2, min(25, size // 8)
    clubs = [
        [
            *range(start, min(start + step, half + 1)),
            *range(half + start, half + min(start + step, half + 1)),
        ]
        for start in range(1, half + 1, step)
    ]
    return apart(all_drawn(size, 2, rng), clubs)


@hostile
def twenty_rounds_with_mass_absences(size, rng):
    return play(fresh(size, rounds=21), 19, rng, absent=0.4)


@hostile
def every_pair_needs_an_exchange(size, rng):
    size -= size % 4
    numbers = range(1, size + 1)
    return apart(fresh(size), camps(numbers[: size // 2], numbers[size // 2 :]))


@hostile
def scattered_exchanges(size, rng):
    """Two camps that may not meet, one of them mostly in S1, with colours to respect."""
    tournament = all_drawn(size, 1, rng)
    numbers = range(1, len(tournament.players) + 1)
    leaning = sorted(numbers, key=lambda number: number + rng.gauss(0, size / 3))
    middle = size // 8 * 4
    return apart(tournament, camps(leaning[:middle], leaning[middle:]))


@hostile
def many_downfloaters(size, rng):
    """The top third are one club on a few scores, and all have to float."""
    club = range(1, size // 3)
    tournament = with_scores(play(fresh(size), 3, rng), lambda number: 50 * (number in club))
    return apart(tournament, [club])


@hostile
def downfloaters_of_every_score(size, rng):
    """A club on a ladder of scores falls through all its own brackets."""
    club = range(1, size // 5)
    tournament = play(fresh(size), 2, rng)
    ladder = with_scores(tournament, lambda number: 300 - number % 250 if number in club else 0)
    return apart(ladder, [club])


@hostile
def impossible_at_the_bottom(size, rng):
    """The last three players may meet nobody but each other."""
    tournament = play(fresh(size - size % 2), 4, rng)
    *rest, a, b, c = sorted(tournament.scores(), key=tournament.scores().get, reverse=True)
    return apart(tournament, [(last, other) for last in (a, b, c) for other in rest])


@hostile
def last_round_full_of_topscorers(size, rng):
    """All have had one colour twice running, and the topscorers may now meet their like."""
    size -= size % 2
    tournament = fresh(size, rounds=5)
    half = size // 2
    for shift in range(4):
        boards = [Board(n + 1, half + (n + shift) % half + 1) for n in range(half)]
        turned = (0.5, 1, 0, 0)[shift]
        boards = [Board(b.black, b.white) if rng.random() < turned else b for b in boards]
        results = rng.choices(["1-0", "1/2-1/2"], [4, 1], k=half)
        tournament = tournament.with_round(Pairing(boards), results)
    return tournament


@hostile
def only_one_may_float(size, rng):
    """C8 asks for the one player of a large bracket who suits an outsider in the next."""
    size -= size % 2
    upper = size // 2 | 1
    tournament = with_scores(fresh(size), lambda number: 10 * (number <= upper))
    outsider, suitable = size, 1
    return apart(tournament, [(outsider, n) for n in range(1, size) if n != suitable])


@hostile
def each_is_needed_far_down(size, rng):
    """A tenth of the field may meet only one player each, whose first choices are all in vain."""
    size -= size % 2
    needy = range(size - size // 10 + 1, size + 1)
    others = range(1, size + 1)
    barred = [(n, other) for n in needy for other in others if other not in (n, size + 1 - n)]
    return apart(fresh(size), barred)


@hostile
def the_bye_lies_far_up(size, rng):
    """The lowest scores are all needed as opponents of a club, so none can take the bye."""
    size -= 1 - size % 2
    club = range(1, size // 2 + 2)
    return apart(with_scores(fresh(size), lambda number: (size - number) // 10), [club])


@hostile
def staircase(size, rng):
    """The later a player of S1, the fewer opponents; each first choice is needed further down."""
    half = size // 2
    step = max(1, half // 50)
    groups = [range(1, half + 1)] + [
        [*range(start + 1, half + 1), *range(2 * half - start + 1, 2 * half + 1)]
        for start in range(step, half, step)
    ]
    return apart(fresh(2 * half), groups)
