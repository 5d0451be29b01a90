import pytest

import topboard
from tests.event.halls import (
    FILE,
    codes,
    exported,
    finish_round,
    games,
    hall,
    play,
    refusal,
    verdicts,
)
from topboard import Entry, Event


def names(event):
    return [player.name for player in event.now.record.players]


def test_the_field_is_ordered_by_rating_then_title_then_name():
    event = Event.create(FILE, rounds=3)
    for name, rating, title in [
        ("Zorn", None, ""),
        ("Berg Olsen, Ada", None, ""),
        ("Özil", None, ""),
        ("Berg, Zoe", None, ""),
        ("Able", 2200, "FM"),
        ("Young", 2200, "wgm"),
        ("Top", 2201, ""),
    ]:
        event.add_player(Entry(name, fide_rating=rating, title=title))
    assert names(event) == ["Top", "Young", "Able", "Berg, Zoe", "Berg Olsen, Ada", "Özil", "Zorn"]


@pytest.mark.parametrize(
    ("order_by", "order"),
    [
        ("fide", "CAB"),
        ("national", "ABC"),
        ("fide-then-national", "BCA"),
        ("national-then-fide", "ABC"),
        ("higher", "ABC"),
        ("listed", "CBA"),
    ],
)
def test_the_event_says_which_rating_orders_the_field(order_by, order):
    event = Event.create(FILE, rounds=2, federation="GER")
    event.add_player(Entry("C", fide_rating=1600))
    event.add_player(Entry("B", national_rating=1700))
    event.add_player(Entry("A", fide_rating=1500, national_rating=1900))
    event.configure(order_by=order_by)
    assert "".join(names(event)) == order
    reported = {player.name: player for player in exported(event).players}
    assert reported["B"].rating is None
    assert [(one.federation, one.rating) for one in reported["B"].national_ratings] == [
        ("GER", 1700)
    ]


def test_a_wrong_rating_renumbers_until_round_four_is_paired():
    event = play(hall(12, rounds=6), 3)
    event.edit_player(12, fide_rating=2500)
    assert event.now.numbers[12] == 1
    assert event.now.sheet(1).boards[5].white.paired_as == 12
    play(event, 1)
    receipt = event.edit_player(11, fide_rating=2600)
    assert event.now.numbers[11] == 12
    assert "GHR 2.3" in str(receipt.message)
    assert refusal(event.configure, order_by="listed") == "order-frozen"
    assert verdicts(event) == ["correct"] * 4
    assert not topboard.check(event.now.record).correct


def test_the_kind_of_apostrophe_does_not_change_the_order():
    event = Event.create(FILE, rounds=3)
    in_order = ["Oakes", "O’Brien", "O'Neil", "Orr", "Þórsson", "Tiller"]
    event.import_players(Entry(name) for name in reversed(in_order))
    assert names(event) == in_order


def test_a_late_entry_finds_its_place_even_in_a_frozen_order():
    event = play(hall(12, rounds=6), 4)
    event.edit_player(2, fide_rating=1000)
    late = event.add_player(Entry("Late", fide_rating=2335)).player
    assert event.now.numbers[late] == 7


def test_an_id_is_never_given_twice(event):
    first = event.add_player("Gone").player
    event.undo()
    second = event.add_player("Gone too").player
    event.remove_player(second)
    assert len({first, second, Event(FILE).add_player("Here").player}) == 3


def test_only_those_checked_in_are_numbered_and_paired():
    event = hall(8, check_in=True)
    assert refusal(event.pair) == "too-few-checked-in"
    event.check_in(2, 3, 5, 8)
    event.pair()
    assert dict(event.now.numbers) == {2: 1, 3: 2, 5: 3, 8: 4}
    assert games(event.now.sheet()) == [(2, 5), (8, 3)]


def test_check_in_switched_on_later_keeps_those_who_played(event):
    assert refusal(event.check_in, 1) == "check-in-is-off"
    play(event, 1).configure(check_in=True)
    event.check_out(4)
    assert event.now.to_be_paired == set(range(1, 10)) - {4}


def test_search_ignores_accents_case_and_word_order(event):
    muller = event.add_player("Müller, Jörg").player
    event.add_player("Müller, Anna")
    assert [event.now.find(text).id for text in ("jorg MULLER", "mueller j", "#10")] == [muller] * 3
    assert len(event.now.search("mull")) == 2
    assert refusal(event.now.find, "muller") == "several-fit"
    assert refusal(event.now.find, "99") == "nobody-fits"


def test_a_second_import_merges_and_a_bad_value_costs_nothing_else(event):
    again = [
        Entry("player 003", club="Rooks"),
        Entry("New", title="Dr", fide_rating=2500),
        Entry(""),
    ]
    receipt = event.import_players(again)
    assert codes(receipt.warnings) == ["value-dropped"] * 2
    assert event.now.players[3].entry == Entry("Player 003", fide_rating=2370, club="Rooks")
    assert event.now.entries()[0] == Entry("New", fide_rating=2500)
    assert not event.import_players(again).changed


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ({"name": " \n"}, "name-missing"),
        ({"name": "x" * 201}, "text-too-long"),
        ({"fide_rating": -1}, "bad-rating"),
        ({"title": "Prof"}, "bad-title"),
        ({"sex": "q"}, "bad-sex"),
        ({"federation": "DE"}, "bad-federation"),
        ({"fide_id": "12a"}, "bad-fide-id"),
        ({"born": "03/04/2001"}, "bad-date"),
        ({"born": "29.02.2001"}, "bad-date"),
    ],
)
def test_a_bad_value_is_refused_by_name(event, value, code):
    assert refusal(event.edit_player, 1, **value) == code


def test_a_field_past_the_limit_is_refused(event):
    many = (Entry(f"P{n}") for n in range(10**9))
    assert refusal(event.import_players, many, error=topboard.LimitExceeded) == "too-many-players"


def test_byes_withdrawal_and_return_follow_the_grid(event):
    event.set_bye(1, "half-bye", rounds=[1, 5])
    event.withdraw(1, round=3)
    assert refusal(event.set_bye, 1, "half-bye", rounds=[4]) == "is-withdrawn"
    play(event, 3).rejoin(1, round=5)
    play(event, 2)
    rounds = event.now.record.players[0].games
    assert [game.paired for game in rounds] == [False, True, False, False, True]
    assert rounds[0].result == "half-bye"
    assert refusal(event.remove_player, 1) == "has-taken-part"


def test_a_bye_for_a_missed_round_counts_from_then_on(event):
    play(event, 2)
    late = event.add_player("Late").player
    event.set_bye(late, "half-bye", rounds=[1, 2])
    assert refusal(event.set_bye, 1, "half-bye", rounds=[1]) == "is-paired"
    assert event.now.record.scores()[10] == 1
    assert verdicts(play(event, 1)) == ["correct"] * 3


def test_a_pairing_bye_given_by_hand_is_no_fault_of_the_round(event):
    event.set_bye(1, "pairing-bye")
    assert verdicts(play(event, 2)) == ["correct"] * 2
    assert not topboard.check(event.now.record).correct


def test_lifting_one_pair_leaves_the_rest_of_the_group_and_the_past():
    event = hall(8)
    event.forbid(1, 5, 6)
    play(event, 1).allow(1, 5)
    groups = [(g.players, g.first_round, g.last_round) for g in event.now.forbidden]
    assert groups == [((1, 5, 6), 1, 1), ((1, 6), 2, 99), ((5, 6), 2, 99)]
    assert refusal(event.allow, 1, 5) == "not-forbidden"
    assert topboard.check(exported(event)).correct


def test_an_absentee_is_asked_about_once(event):
    event.pair()
    event.enter_result(1, "--")
    finish_round(event)
    assert [player.id for player in event.now.absentees()] == [1, 5]
    event.keep_absentees(1)
    event.withdraw(5)
    assert event.now.absentees() == []


@pytest.mark.parametrize("name", ["Ben Brown", "BROWN, ben", "Brown Ben"])
def test_a_walk_in_is_recognised_in_any_order_of_the_name(event, name):
    event.add_player("Brown, Ben")
    assert [one.code for one in event.add_player(name).warnings] == ["event-namesake"]
    assert not event.add_player("Brown, Benno").warnings


def test_an_event_cannot_end_before_it_starts(event):
    event.configure(start_date="2026-05-10", end_date="2026-05-10")
    assert refusal(event.configure, end_date="2026-05-08") == "ends-before-start"
    dates = {"start_date": "2026-05-10", "end_date": "2026-05-08"}
    assert refusal(Event.create, "other.topboard", rounds=3, **dates) == "ends-before-start"
