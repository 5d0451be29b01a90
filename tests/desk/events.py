"""Events made through the library, for the pages to show."""

from itertools import count, product

from topboard import Entry, Event

HOSTILE = ("<b>Ö'Neil</b>", "=1+1")
_LAST = "Adler Brandt Çelik Dvořák Engel Fuchs García Hahn Iversen Jäger Kowalski Lind Müller"
_FIRST = "Anna Ben Clara David Emil Farah Greta Hugo Ida Jonas Kaja Luis Mira"
_serial = count(1)


def names(number):
    pairs = product(_FIRST.split(), _LAST.split())
    return [f"{last}, {first}" for first, last in pairs][:number]


def new_event(folder, *, players=9, played=0, running=False, **settings):
    """The strongest two have hostile names. Also returns the address of the event's desk."""
    key = f"test-{next(_serial)}"
    settings = {"name": "<b>Open</b>", "rounds": 5, "initial_colour": "white", **settings}
    event = Event.create(folder / f"{key}.topboard", **settings)
    listed = [*HOSTILE, *names(players - len(HOSTILE))][:players]
    event.import_players(
        Entry(name, fide_rating=2300 - 7 * index, club=HOSTILE[index % 2])
        for index, name in enumerate(listed)
    )
    for _ in range(played):
        event.pair()
        for game in event.now.sheet().boards:
            event.enter_result(game.board, ("1-0", "½-½", "0-1")[game.board % 3])
    if running:
        event.pair()
    return event, f"/events/{key}"


def results(now, round=None):
    return {game.table: game.result for game in now.sheet(round).boards}
