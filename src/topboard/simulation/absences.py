"""Who is missing from a simulated round. None of it depends on results."""

from collections.abc import Sequence

from topboard.model.game import Result
from topboard.simulation.chance import between, happens
from topboard.simulation.settings import SimulationSettings


def absences(
    settings: SimulationSettings, seed: int, round: int, available: Sequence[int]
) -> dict[int, Result]:
    """The byes of one round, by player's number. Two players always stay, so that it has a game."""
    byes = {number: bye for number in available if (bye := _bye(settings, seed, round, number))}
    while byes and len(available) - len(byes) < 2:
        del byes[min(byes, key=lambda number: not _takes_part(settings, seed, round, number))]
    return byes


def _bye(settings: SimulationSettings, seed: int, round: int, number: int) -> Result | None:
    if not _takes_part(settings, seed, round, number):
        return Result.ZERO_BYE
    if happens(seed, f"zero bye {round} {number}", settings.zero_bye_rate):
        return Result.ZERO_BYE
    if round < settings.rounds:
        if happens(seed, f"half bye {round} {number}", settings.bye_rate):
            return Result.HALF_BYE
        if happens(seed, f"full bye {round} {number}", settings.full_bye_rate):
            return Result.FULL_BYE
    return None


def _takes_part(settings: SimulationSettings, seed: int, round: int, number: int) -> bool:
    """Whether the player has entered by this round and has not yet left."""
    rounds, first = settings.rounds, 1
    if rounds > 1 and happens(seed, f"late {number}", settings.late_entry_rate):
        first = 1 + between(seed, f"missed {number}", 1, rounds // 2)
    if first < rounds and happens(seed, f"withdraws {number}", settings.withdrawal_rate):
        return first <= round <= between(seed, f"leaves {number}", first, rounds - 1)
    return first <= round
