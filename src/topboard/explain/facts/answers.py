"""The five kinds of explanation."""

from decimal import Decimal
from enum import Enum
from typing import Any

from topboard.explain.facts.brackets import BracketAccount, Downfloat
from topboard.explain.facts.objections import Bars, Objection, Obstacle, Remedy
from topboard.explain.facts.people import People, Person, Seating, Setting
from topboard.model.game import Result
from topboard.model.pairing import Pairing
from topboard.model.record import Record


class Statement(Record):
    text: str
    rule: str | None
    """The same for the arbiter, with its article."""


class Section(Record):
    heading: str | None
    statements: tuple[Statement, ...]


class Words(Record):
    """An explanation in one language. It is plain text, so a page must escape it."""

    title: str
    notices: tuple[str, ...]
    """What must be shown with it: that scores are partly virtual, or that the record differs."""
    sections: tuple[Section, ...]

    def lines(self) -> list[str]:
        lines = [self.title, *self.notices]
        for section in self.sections:
            lines += ["", section.heading] if section.heading else [""]
            indent = "  " if section.heading else ""
            for statement in section.statements:
                lines.append(indent + statement.text)
                if statement.rule:
                    lines.append(f"{indent}    {statement.rule}")
        return lines


class Explanation(Record):
    """What all kinds can do. A language that Topboard lacks gives English."""

    def words(self, language: str = "en") -> Words:
        from topboard.explain.words import in_words  # which reads the classes below

        return in_words(self, language)

    def text(self, language: str = "en") -> str:
        return "\n".join(self.words(language).lines())

    def as_json(self, language: str = "en") -> dict[str, Any]:
        """The fields and, under `words`, their wording, ready for `json.dumps`."""
        return {**_plain(self), "words": _plain(self.words(language))}


class RoundExplanation(Explanation):
    setting: Setting
    brackets: tuple[BracketAccount, ...]
    bye: Person | None


class PassedOver(Record):
    """Players who do not get the bye because of one rule. `objection` is about the first."""

    players: People
    objection: Objection


class ByeExplanation(Explanation):
    setting: Setting
    player: Person | None
    """None if an even number of players is to be paired."""
    entered_beforehand: People
    """Those whose bye was fixed before the round was paired."""
    passed_over: tuple[PassedOver, ...]
    """Everyone ranked below `player`, from the last upwards."""


class Meeting(Record):
    """Why two players meet: what S1 against S2 gives unchanged, and what speaks against that."""

    bracket: Decimal
    about: Person
    """The player in question or, if they meet an MDP, that MDP."""
    half: str
    """`mdp`, or `s1` or `s2` of the residents who meet no MDP."""
    place: int
    """In that half, from 1."""
    remainder: int
    """How many residents meet no MDP."""
    first_in_line: Person | None
    """Who has the same place on the other side. None for one who would be left over."""
    objection: Objection | None
    """None if they do meet."""
    rearranged_for: Objection | None
    """If only the order objects: what is wrong with the unchanged halves."""


class PlayerExplanation(Explanation):
    """With `board`, `meeting` and `downfloats` for a game; else with `bye`, or with `absence`."""

    setting: Setting
    player: Person
    board: Seating | None = None
    meeting: Meeting | None = None
    downfloats: tuple[Downfloat, ...] = ()
    """Those of the player, from the first few brackets that they leave."""
    bye: PassedOver | None = None
    """Everyone ranked below the player, from the last upwards, if there is anyone."""
    bye_points: Decimal | None = None
    """None unless the player gets the bye."""
    absence: Result | None = None

    def sentences(self, language: str = "en") -> tuple[Statement, ...]:
        """Opponent, colour and float, told to the player. Fewer if the rules did not pair them."""
        return self.words(language).sections[0].statements


class WhyNotExplanation(Explanation):
    setting: Setting
    player: Person
    against: Person
    objection: Objection | None
    """None if the rules do pair them."""
    alternative: Pairing | None
    """The best round in which they meet, if there is any and it is another."""


class ImpossibleExplanation(Explanation):
    setting: Setting
    obstacle: Obstacle
    bars: tuple[Bars, ...]
    """For the obstacle's players; of many, for the first few."""
    remedies: tuple[Remedy, ...]
    """A few of each kind. They have several changes only if no single one is enough."""


def _plain(value: object) -> Any:
    if isinstance(value, Record):
        return {name: _plain(getattr(value, name)) for name in value._compared}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    return float(value) if isinstance(value, Decimal) else value  # tenths print exactly
