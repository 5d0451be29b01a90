"""Events with invented players, for the tests and the benchmark of the hall and the prints."""

import random

import topboard
from topboard.event.entry import Entry
from topboard.event.event import Event

MARKUP, FORMULA = "<b>Ö'Neil</b>", "=1+1"
LONG = "Hohenlohe-Waldenburg-Schillingsfürst, Maximiliane Theodora"
BORN = "1987/03/29"
_LAST = [
    "Müller",
    "Åberg",
    "Kowalczyk",
    "Okonkwo",
    "Nguyen",
    "Yilmaz",
    "Haddad",
    "Rossetti",
    "Brandt",
    "Halvorsen",
    "Tanaka",
    "Vasconcelos-Albuquerque",
    "Zimmermann",
    "Dubois",
    "Petrović",
    "Schmidt-Leutheusser",
    "Quintero",
    "Iyer",
    "Eze",
]
_FIRST = [
    "Ada",
    "Jonas",
    "Samira",
    "Matthias",
    "Giulia",
    "Deniz",
    "Ingrid",
    "Marek",
    "Lena",
    "Finn",
    "Emi",
    "Chukwuemeka",
    "Zoë",
    "Bo",
    "Konstantinos",
    "Marie-Christine",
    "Ola",
]
_CLUBS = ("SC Turm", "", "Schachfreunde Königsspringer Oberhausen-Rheinhausen 1924", "Rook & Pawn")
RESULTS = ("1-0", "1-0", "½-½", "0-1")


def names(count):
    yield from (MARKUP, FORMULA, LONG)[:count]
    for index in range(count - 3):
        again = index // (len(_LAST) * len(_FIRST))
        initial = f" {chr(64 + again)}." if again else ""
        yield f"{_LAST[index % len(_LAST)]}, {_FIRST[index % len(_FIRST)]}{initial}"


def new_event(path, players, *, played=0, rounds=7, **settings):
    """The ids follow the ratings from 1, and `played` rounds are over."""
    settings = {"name": "Harbour Open", "initial_colour": "white", **settings}
    event = Event.create(path, rounds=rounds, **settings)
    event.import_players(
        Entry(
            name,
            fide_rating=2500 - index * 1200 // players,
            title="WGM" if index % 40 == 2 else "",
            club=_CLUBS[index % len(_CLUBS)],
            born=BORN,
        )
        for index, name in enumerate(names(players))
    )
    for _ in range(played):
        event.pair()
        enter_results(event)
    return event


def enter_results(event):
    draw = random.Random(event.now.rounds_published)
    for board in event.now.sheet().boards:
        event.enter_result(board.board, draw.choice(RESULTS))


def large_event(path, players, *, played, rounds, **settings):
    """Much the same, but taken over in one action, which spares a write for each result."""
    draw = random.Random(1)
    field = [
        topboard.Player(
            number,
            name,
            2500 - number * 1200 // players,
            title="WGM" if number % 40 == 3 else "",
            club=_CLUBS[number % len(_CLUBS)],
            born=BORN,
        )
        for number, name in enumerate(names(players), 1)
    ]
    tournament = topboard.Tournament(field, rounds=rounds, initial_colour="white")
    for _ in range(played):
        pairing = topboard.pair(tournament)
        tournament = tournament.with_round(pairing, draw.choices(RESULTS, k=len(pairing.boards)))
    return Event.create(path, take_over=tournament, **{"name": "Harbour Open", **settings})
