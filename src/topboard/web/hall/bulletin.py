"""What anyone may know of an event. It has no place for a draft, a birth date or the log.

These are plain tuples, because they pass between processes after every result.
"""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from topboard.event.ordering import alphabetical, strength
from topboard.event.snapshot import Snapshot
from topboard.event.views import sheet
from topboard.language import translator
from topboard.model.game import Game, Result
from topboard.model.message import Message
from topboard.model.points import from_tenths
from topboard.model.scores import points_by_round
from topboard.model.tournament import Tournament
from topboard.standings.cross_table import COLOURS, MARKS, CrossTableCell
from topboard.standings.table import rank_players


class Heading(NamedTuple):
    name: str
    city: str
    dates: tuple[str, ...]
    """The first and the last day, as far as they are known and differ."""
    rounds: int
    published: int


class Person(NamedTuple):
    id: int
    number: int
    name: str
    title: str
    rating: int | None
    club: str
    hint: str = ""
    """What tells a player from a namesake, if there is one."""


People = Mapping[int, Person]
"""By id, in alphabetical order."""


class Seat(NamedTuple):
    person: Person
    score: Decimal
    """Before the round, without virtual points."""


class Board(NamedTuple):
    board: int
    table: int
    white: Seat
    black: Seat
    result: str | None


class Bye(NamedTuple):
    seat: Seat
    kind: Result


class Place(NamedTuple):
    """A round as one player has it: a `board` with `colour` and `opponent`, or else a `bye`."""

    seat: Seat
    board: Board | None = None
    colour: str = ""
    opponent: Seat | None = None
    bye: Result | None = None

    @property
    def own_result(self) -> str | None:
        """The player's half of a result such as `1-0` or `+/-`."""
        result = self.board and self.board.result
        return result[0 if self.colour == "white" else -1] if result and result != "?" else None


class Round(NamedTuple):
    number: int
    boards: tuple[Board, ...]
    byes: tuple[Bye, ...]
    """Everyone without a game."""
    by_id: Mapping[int, Board | Bye]
    by_hand: bool

    @property
    def has_moved_tables(self) -> bool:
        return any(board.table != board.board for board in self.boards)

    def by_table(self) -> list[Board]:
        return sorted(self.boards, key=lambda board: board.table)

    def place(self, person: Person) -> Place:
        found = self.by_id[person.id]
        if isinstance(found, Bye):
            return Place(found.seat, bye=found.kind)
        if found.white.person.id == person.id:
            return Place(found.white, found, "white", found.black)
        return Place(found.black, found, "black", found.white)


class Column(NamedTuple):
    code: str
    name: Message


class Line(NamedTuple):
    rank: int
    person: Person
    points: Decimal
    values: tuple[Decimal | None, ...]
    games: tuple[str, ...]
    """One for each round in a cross-table, else none."""


class Ranking(NamedTuple):
    title: Message
    round: int
    category: Message | None
    notices: tuple[Message, ...]
    columns: tuple[Column, ...]
    lines: Mapping[int, Line]
    """By id, from first to last."""


class Bulletin(NamedTuple):
    heading: Heading
    people: People
    rounds: tuple[Round, ...]
    ranking: Ranking | None
    """None while nobody has come."""


def bulletin_of(now: Snapshot, *, games_in: str = "") -> Bulletin:
    people = people_of(now)
    rounds = tuple(round_of(now, people, number + 1) for number in range(now.rounds_published))
    return Bulletin(heading_of(now), people, rounds, ranking_of(now, people, games_in=games_in))


def heading_of(now: Snapshot) -> Heading:
    settings = now.settings
    dates = dict.fromkeys(filter(None, (settings.start_date, settings.end_date)))
    return Heading(
        settings.name, settings.city, tuple(dates), settings.rounds, now.rounds_published
    )


def people_of(now: Snapshot) -> People:
    """Those with a pairing number. Someone who entered and never came is not made public."""
    by_name: dict[str, list[Person]] = {}
    for id, number in now.numbers.items():
        entry = now.players[id].entry
        rating = strength(entry, now.settings.order_by)
        person = Person(id, number, entry.name, entry.title, rating, entry.club)
        by_name.setdefault(alphabetical(entry.name), []).append(person)
    return {one.id: one for name in sorted(by_name) for one in _told_apart(by_name[name])}


def _told_apart(namesakes: list[Person]) -> list[Person]:
    """By what they know best of themselves: the club, else the rating, else their number."""
    if len(namesakes) == 1:
        return namesakes
    kinds = ([one.club for one in namesakes], [str(one.rating or "") for one in namesakes])
    numbers = [f"#{one.number}" for one in namesakes]
    hints = next((kind for kind in kinds if len(set(kind)) == len(kind)), numbers)
    return [one._replace(hint=hint) for one, hint in zip(namesakes, hints, strict=True)]


def round_of(now: Snapshot, people: People, number: int | None = None) -> Round:
    """A published round, by default the latest."""
    published = now.sheet(number)
    scores: dict[Decimal, Decimal] = {}  # one object for each, as decimals are slow to unpickle

    def seat(one: sheet.Seat) -> Seat:
        return Seat(people[one.id], scores.setdefault(one.score, one.score))

    boards = tuple(
        Board(one.board, one.table, seat(one.white), seat(one.black), one.result)
        for one in published.boards
    )
    idle = sorted(published.unpaired, key=lambda one: alphabetical(one[0].name))
    if published.bye:
        idle.insert(0, (published.bye, Result.PAIRING_BYE))
    byes = tuple(Bye(seat(one), kind) for one, kind in idle)
    by_id: dict[int, Board | Bye] = {bye.seat.person.id: bye for bye in byes}
    by_id |= {one.person.id: board for board in boards for one in (board.white, board.black)}
    return Round(published.round, boards, byes, by_id, published.verdict is not None)


def ranking_of(
    now: Snapshot,
    people: People,
    round: int | None = None,
    *,
    category: str = "",
    games_in: str = "",
) -> Ranking | None:
    """`games_in` is the language of a cross-table. Without it the lines have no games."""
    if not people:
        return None
    standings = rank_players(now.record, round=round)
    if category:
        standings = standings.within(category)
    skipped = int(standings.tie_breaks[0].code == "PTS")  # the points have their own column
    games = short_games(now.record, standings.round, games_in) if games_in else {}
    lines = []
    for row in standings.rows:
        person, values = people[int(row.player.key or 0)], row.values[skipped:]
        lines.append(Line(row.rank, person, row.points, values, games.get(person.number, ())))
    return Ranking(
        standings.title,
        standings.round,
        standings.category.description if standings.category else None,
        standings.notices + standings.category_notices,
        tuple(Column(one.descriptor, one.legend) for one in standings.tie_breaks[skipped:]),
        {line.person.id: line for line in lines},
    )


def short_games(tournament: Tournament, rounds: int, language: str) -> dict[int, tuple[str, ...]]:
    """`CrossTableCell.short` by player number, without the three objects that each cell costs."""
    translate = translator(language)
    forms = {colour: translate(wording.template) for colour, wording in COLOURS.items()}

    def cell(game: Game, tenths: int) -> str:
        if game.opponent is None:
            return CrossTableCell(game, None, from_tenths(tenths)).short.render(translate)
        return forms[game.colour].format(opponent=game.opponent, result=MARKS[game.result])

    return {
        player.number: tuple(map(cell, player.games[:rounds], points))
        for player, points in zip(tournament.players, points_by_round(tournament), strict=True)
    }
