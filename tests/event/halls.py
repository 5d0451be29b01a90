"""Small events in the current folder, and ways to play them."""

import random

import pytest

import topboard
from topboard import Entry, Event

FILE = "open.topboard"


def entries(count):
    return [Entry(f"Player {n:03}", fide_rating=2400 - 10 * n) for n in range(1, count + 1)]


def hall(players, path=FILE, **settings):
    event = Event.create(path, **{"rounds": 5, "initial_colour": "white", **settings})
    event.import_players(entries(players))
    return event


def finish_round(event, draw=None, results=("1-0", "0-1", "1/2")):
    draw = draw or random.Random(event.now.rounds_published)
    for board in event.now.sheet().boards:
        if board.result is None:
            event.enter_result(board.board, draw.choice(results))


def play(event, rounds):
    for _ in range(rounds):
        event.pair()
        finish_round(event)
    return event


def games(sheet):
    return [(board.white.id, board.black.id) for board in sheet.boards]


def numbered(sheet):
    boards = [topboard.Board(one.white.number, one.black.number) for one in sheet.boards]
    return topboard.Pairing(boards, sheet.bye and sheet.bye.number, round=sheet.round)


def exported(event, **options):
    return topboard.loads(event.now.report(**options).data)


def verdicts(event):
    return [judgement.verdict for judgement in topboard.check(event.now.tournament).rounds]


def codes(messages):
    return [message.code.removeprefix("event-") for message in messages]


def refusal(action, *arguments, error=topboard.ActionRefused, **options):
    with pytest.raises(error) as caught:
        action(*arguments, **options)
    return codes(caught.value.messages)[0]
