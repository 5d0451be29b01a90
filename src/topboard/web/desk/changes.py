"""Changing a pairing by hand. The same form asks for the verdict, and then makes the change."""

from collections.abc import Iterator
from itertools import zip_longest

from topboard.event.actions.alterations import Proposal
from topboard.event.log.messages import VERDICTS
from topboard.event.snapshot import Snapshot
from topboard.web.desk import messages
from topboard.web.desk.forms import Form, Posted, player_named
from topboard.web.desk.screen import Desk, TheDesk, event_router
from topboard.web.messages import Refusal

router = event_router()

_GAMES_OFFERED = 4


@router.get("/rounds/{round:int}/change")
def by_hand(desk: TheDesk, round: int) -> str:
    return _page(desk, round, Form(), None)


@router.post("/rounds/{round:int}/change")
def verdict(desk: TheDesk, round: int, form: Posted) -> str:
    return _page(desk, round, form, proposal(desk.now, form))


def proposal(now: Snapshot, form: Form) -> Proposal:
    round = form.number("round")
    if "late" in form:
        return now.propose_late_entry(form.number("late"), form.optional("opponent"))
    if "one" in form:
        one, other = (player_named(now, form.text(name)) for name in ("one", "other"))
        return now.propose_swap(one, other, round=round)
    return now.propose(
        list(_games(now, form)),
        bye=player_named(now, form.text("bye")) if form.text("bye") else None,
        unpaired=[player_named(now, name) for name in form.filled("out")],
        round=round,
    )


def _games(now: Snapshot, form: Form) -> Iterator[tuple[int, int]]:
    for white, black in zip_longest(form.all("white"), form.all("black"), fillvalue=""):
        if white and black:
            yield player_named(now, white), player_named(now, black)
        elif white or black:
            raise Refusal(422, messages.HALF_A_GAME(name=(white or black)[:80]))


def _page(desk: Desk, round: int, form: Form, proposed: Proposal | None) -> str:
    now = desk.now
    is_whole = round > now.rounds_published and now.draft_sheet() is None
    return desk.render(
        "change",
        round=round,
        form=form,
        proposal=proposed,
        verdicts=VERDICTS,
        is_whole=is_whole,
        games=len(now.to_be_paired) // 2 if is_whole else _GAMES_OFFERED,
    )
