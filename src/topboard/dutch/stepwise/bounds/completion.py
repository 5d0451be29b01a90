"""Whether the round can be completed (C4, C5) with so many downfloaters of this and that kind.

The round is cut into *stages*: one or two brackets, and then everyone lower. Each stage is a
matching problem of its own, in which stand-in vertices take up the players who leave it or never
reach it. If one stage has no perfect matching, no round has. If all have one and agree on who
floats, together they are a round. Otherwise a disputed player splits the question in two.

Players who arrive in a stage never meet there. A round in which they did would have been better by
C6 in the bracket of the lower one, so none that matters is lost.
"""

from typing import NamedTuple

from topboard.dutch.field import Field
from topboard.dutch.stepwise.clock import Clock
from topboard.matching.bits import mask_of, members
from topboard.matching.cardinality import MaximumMatching

_REMEMBERED = 10_000
"""Answers kept for reuse, so that a long search does not fill the memory."""


class Quota(NamedTuple):
    """Exactly `size` of these players float."""

    players: int
    size: int


class Exit(NamedTuple):
    """What is asked of those who float out of the bracket of these residents."""

    residents: int
    quotas: tuple[Quota, ...]
    must: int
    may: int


def _exit(residents: int, quotas: list[Quota]) -> Exit:
    used = tuple(quota for quota in quotas if quota.size)
    return Exit(residents, used, 0, sum(quota.players for quota in used))


def _exactly(players: int) -> Exit:
    return Exit(0, (), players, players)


class Completion:
    """Who may meet whom in one round. In an odd field the bye is one more, lowest, player."""

    def __init__(self, field: Field, byes: int, clock: Clock) -> None:
        self.field = field
        self.clock = clock
        self._graph = list(field.may_meet)
        if byes:
            for player in members(byes):
                self._graph[player] |= 1 << len(field.entrants)
            self._graph.append(byes)
        self._known: dict[tuple[Exit, Exit], tuple[int, int] | None] = {}

    def find(self, mdps: int, exits: tuple[Exit, ...]) -> list[int] | None:
        """The downfloaters at each exit in some complete round, or None if there is none."""
        cases = [exits]
        while cases:
            case = cases.pop()
            if outcome := self._stages(mdps, case):
                sent, received = outcome
                if sent == received:
                    return sent
                index = max(i for i in range(len(case)) if sent[i] != received[i])
                player = 1 << (sent[index] ^ received[index]).bit_length() - 1
                halves = [_staying(case, index, player), _floating(case, index, player)]
                cases += halves if received[index] & player else reversed(halves)
        return None

    def _stages(self, mdps: int, exits: tuple[Exit, ...]) -> tuple[list[int], list[int]] | None:
        """For each exit, whom the stage above it sends and whom the one below it would take."""
        lower = (1 << len(self._graph)) - (1 << exits[-1].residents.bit_length())
        sent, received = [mdps], []
        entry = None
        for exit in (*exits, Exit(lower, (), 0, 0)):
            stage = self._stage(_exactly(sent[-1]), exit)
            if not stage and entry and entry.must != entry.may:
                stage = self._stage(entry, exit)
            if not stage:
                return None
            received.append(stage[0])
            sent.append(stage[1])
            entry = exit
        return sent[1:-1], received[1:]

    def _stage(self, entry: Exit, exit: Exit) -> tuple[int, int] | None:
        """Who arrives and who leaves in some pairing of one stage, or None if it has none."""
        self.clock.check()
        if (entry, exit) not in self._known:
            if len(self._known) == _REMEMBERED:
                self._known.clear()
            self._known[entry, exit] = self._match(entry, exit)
        return self._known[entry, exit]

    def _match(self, entry: Exit, exit: Exit) -> tuple[int, int] | None:
        players = entry.may | exit.residents
        if exit.must & ~players:
            return None
        graph = self._graph.copy()
        for player in members(entry.may):
            graph[player] &= ~entry.may
        players ^= exit.must
        absent = [
            Quota(group & entry.may & ~entry.must, (group & entry.may).bit_count() - count)
            for group, count in entry.quotas
        ]
        leaving = [
            Quota(group & exit.may & players, count - (group & exit.must).bit_count())
            for group, count in exit.quotas
        ]
        if any(not 0 <= count <= group.bit_count() for group, count in absent + leaving):
            return None
        guess: dict[int, int] = {}
        for_absent = _add_stand_ins(graph, absent, guess, lowest=False)
        for_leaving = _add_stand_ins(graph, leaving, guess, lowest=True)
        vertices = players | (1 << len(graph)) - (1 << len(self._graph))
        matching = MaximumMatching(graph, vertices, start=guess, interrupt=self.clock.check)
        if matching.unmatched:
            return None
        return (
            entry.may ^ mask_of(matching.mate[vertex] for vertex in for_absent),
            exit.must | mask_of(matching.mate[vertex] for vertex in for_leaving),
        )


def _add_stand_ins(
    graph: list[int], quotas: list[Quota], guess: dict[int, int], *, lowest: bool
) -> range:
    """Adds vertices that take up each quota, and guesses its highest or lowest players for them."""
    start = len(graph)
    for group, count in quotas:
        new = range(len(graph), len(graph) + count)
        stand_ins = (1 << new.stop) - (1 << new.start)
        players = members(group)
        for player in players:
            graph[player] |= stand_ins
        graph += [group] * count
        guess.update(zip(reversed(players) if lowest else players, new, strict=False))
    return range(start, len(graph))


def _floating(exits: tuple[Exit, ...], index: int, players: int) -> tuple[Exit, ...]:
    """Whoever passes an exit has also passed those between it and their scoregroup."""
    return tuple(
        exit._replace(must=exit.must | players & exit.may) if at <= index else exit
        for at, exit in enumerate(exits)
    )


def _staying(exits: tuple[Exit, ...], index: int, players: int) -> tuple[Exit, ...]:
    """Whoever does not pass an exit passes no later one."""
    return tuple(
        exit._replace(may=exit.may & ~players) if at >= index else exit
        for at, exit in enumerate(exits)
    )


class Downfloaters:
    """The sets of players that can leave a bracket within its quotas and the next bracket's.

    `examples` holds the downfloaters of both brackets in one such round.
    """

    def __init__(
        self,
        completion: Completion,
        mdps: int,
        exits: tuple[Exit, ...] = (),
        examples: tuple[int, ...] = (),
    ) -> None:
        self.completion = completion
        self.field = completion.field
        self.mdps = mdps
        self.exits = exits
        self.examples = examples
        self.may_arrive = exits[-1].may if exits else mdps
        """Those who can be MDPs of the bracket that comes next."""
        self.arrivals = (examples[-1] if exits else mdps).bit_count()

    @property
    def leave_a_choice(self) -> bool:
        return self.may_arrive.bit_count() > self.arrivals

    def followed_by(self, residents: int, quotas: list[Quota]) -> "Downfloaters | None":
        """Those sets with which one more bracket can meet these quotas, if there are any."""
        exits = (*self.exits, _exit(residents, quotas))
        examples = self.completion.find(self.mdps, exits)
        if examples is None:
            return None
        return Downfloaters(self.completion, self.mdps, exits, tuple(examples))

    def held_to(self, quotas: list[Quota]) -> "Downfloaters":
        """Gives the last bracket finer quotas, which its example must meet."""
        exits = (*self.exits[:-1], _exit(self.exits[-1].residents, quotas))
        return Downfloaters(self.completion, self.mdps, exits, self.examples)

    def between(self, must: int, may: int) -> int | None:
        """One of the sets that holds all of `must` and nobody outside `may`, if there is one."""
        example = self.examples[0]
        if not must & ~example and not example & ~may:
            return example
        exits = _staying(_floating(self.exits, 0, must), 0, self.exits[0].may & ~may)
        found = self.completion.find(self.mdps, exits)
        return None if found is None else found[0]
