import pytest

import topboard
from tests.event.halls import FILE, exported, finish_round, hall, numbered, play, refusal
from tests.trf.samples import outcome, random_event
from topboard import Event


def cells(tournament):
    place = {player.number: place for place, player in enumerate(tournament.players, 1)}
    return [[(g.result, place.get(g.opponent)) for g in p.games] for p in tournament.players]


@pytest.mark.parametrize("seed", range(16))
def test_an_event_taken_over_pairs_as_its_tournament_would(seed):
    source = random_event(seed, ordinary=True)
    if not source.rounds_paired:  # whoever withdraws before round 1 never gets a number
        source = source.replace(players=[p.replace(withdrawn=False) for p in source.players])
    event = Event.create(FILE, take_over=source)
    assert cells(event.now.record) == cells(source)
    assert outcome(event.now.record) == outcome(source)
    assert topboard.check(event.now.tournament).rounds == topboard.check(source).rounds


def test_a_round_in_progress_goes_on_where_it_was():
    first = play(hall(11, baku=True, round_dates=["2026-03-04", "2026-03-05"]), 1)
    first.pair()
    first.enter_result(2, "0-1")
    second = Event.create("second.topboard", take_over=exported(first))
    assert second.now.sheet() == first.now.sheet()
    assert second.now.settings.round_dates == ("2026/03/04", "2026/03/05")
    for event in (first, second):
        finish_round(event)
        event.pair()
    assert numbered(second.now.sheet()) == numbered(first.now.sheet())


def test_what_was_taken_over_cannot_be_undone(event):
    taken = Event.create("b.topboard", take_over=play(event, 1).now.record)
    assert refusal(taken.undo) == "nothing-to-undo"


def test_a_source_that_does_not_fit_leaves_no_file(event, tmp_path):
    source = play(event, 2).now.record
    assert refusal(Event.create, "b.topboard", take_over=source, rounds=1) == "fewer-than-paired"
    assert (
        refusal(Event.create, "b.topboard", take_over=source.replace(rounds=None))
        == "rounds-needed"
    )
    assert not (tmp_path / "b.topboard").exists()


def test_of_several_national_ratings_that_of_the_events_federation_is_kept():
    ratings = [topboard.NationalRating("AUT", 1900), topboard.NationalRating("GER", 1750)]
    players = [topboard.Player(1, "Ada", national_ratings=ratings)]
    for federation, kept in (("GER", 1750), ("", 1900)):
        source = topboard.Tournament(
            players, rounds=3, details=topboard.Details(federation=federation)
        )
        event = Event.create(f"{kept}.topboard", take_over=source)
        assert event.now.entries()[0].national_rating == kept
