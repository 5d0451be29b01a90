"""The small print under a report: what was assumed, and what was left out."""

from collections.abc import Mapping

from topboard._version import __version__
from topboard.cli.session import Session
from topboard.cli.simulating.options import flag
from topboard.cli.simulating.report import percent
from topboard.model.scoring import Scoring
from topboard.simulation import messages
from topboard.simulation.settings import SimulationSettings
from topboard.simulation.studies.running import rates_of


def notes(
    session: Session, settings: SimulationSettings, scoring: Scoring, cut_short: Mapping[str, int]
) -> list[str]:
    said = [messages.LEFT_OUT(format=name, count=n) for name, n in cut_short.items() if n]
    points = " / ".join(map(session.decimal, (scoring.win, scoring.draw, scoring.loss)))
    said.append(messages.INTERVALS())
    said.append(messages.MODEL(draws=percent(session, settings.draw_rate), points=points))
    rates = rates_of(settings).items()
    if further := tuple(f"{flag(name)} {n}" for name, n in rates if n and name != "draw_rate"):
        said.append(messages.RATES(rates=further))
    said.append(messages.MADE_BY(version=__version__))
    return [session.words(message) for message in said]
