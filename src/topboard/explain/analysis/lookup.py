"""Finding the player whom someone means."""

import re
import unicodedata

from topboard.explain.words.phrases import listed
from topboard.model.errors import InvalidTournament
from topboard.model.message import Wording
from topboard.model.messages import UNKNOWN_PLAYER
from topboard.model.player import Player
from topboard.model.tournament import Tournament

AMBIGUOUS = Wording(
    "ambiguous-player", "{player} fits more than one player: {matches}. Give the number."
)

# Letters whose stroke or ligature Unicode does not take apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("'’`", "")
)
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def find_player(tournament: Tournament, wanted: int | str) -> int:
    """The number of the one player with this number or name.

    Case, accents and the order of the words do not matter. A whole name is preferred to some of
    its words, and those to their beginnings.
    """
    text = str(wanted).strip()
    if re.fullmatch(r"[0-9]{1,9}", text):
        return tournament.player(int(text)).number
    asked = _spellings(text)
    fits = [(_fit(asked, player), player) for player in tournament.players]
    best = max(fit for fit, _ in fits)
    if not best:
        raise InvalidTournament(UNKNOWN_PLAYER(player=f'"{text}"'))
    matches = [player for fit, player in fits if fit == best]
    if len(matches) > 1:
        names = [f"{player.name} ({player.number})" for player in matches]
        raise InvalidTournament(AMBIGUOUS(player=f'"{text}"', matches=listed(names, most=20)))
    return matches[0].number


def _fit(asked: set[tuple[str, ...]], player: Player) -> int:
    names = _spellings(player.name)
    return max(_likeness(words, name) for words in asked for name in names)


def _likeness(words: tuple[str, ...], name: tuple[str, ...]) -> int:
    if not words:
        return 0
    if words == name:
        return 3
    if set(words) <= set(name):
        return 2
    return all(any(part.startswith(word) for part in name) for word in words)


def _spellings(name: str) -> set[tuple[str, ...]]:
    """Müller is found as Muller and as Mueller."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return {_words(spelling) for spelling in {folded, folded.translate(_SPELLED_OUT)}}


def _words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(sorted(re.findall(r"\w+", bare)))
