"""A study's results for programs. JSON has the names that the library has."""

from dataclasses import fields, is_dataclass
from decimal import Decimal

from topboard.simulation.studies.estimates import Estimate


def plain(value: object) -> object:
    if isinstance(value, Estimate):
        return value._asdict()
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value


def exact_cell(value: float) -> Decimal:
    """Never in exponent form."""
    return Decimal(f"{value:.6f}")


def exact_cells(estimate: Estimate | None) -> list[Decimal | None]:
    return [None] * 3 if estimate is None else list(map(exact_cell, estimate))
