"""Simulated events, and their standings by gacrux, in this process."""

import random
from decimal import Decimal

from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

import topboard
from topboard.simulation.play import play
from topboard.simulation.settings import SimulationSettings

# Each list is one run. Fore Buchholz changes gacrux's state, so it shares no list with Buchholz.
LISTS = (
    "PTS DE BH/C1 SB",
    "PTS DE/P WIN DE WON BPG BWG REP STD PS PS/C1 PS/C2 KS KS/L+1 KS/L-2 TPN/R",
    "PTS BH BH/C2 BH/M1 BH/M2 SB/C1 SB/C2 AOB RTNG/R",
    "PTS BH/P BH/C1/P SB/P SB/C1/P RTNG TPN",
    "PTS ARO ARO/C1 ARO/C2 ARO/M1 ARO/M2 TPR PTP APRO APPO",
    "PTS FB FB/C1 FB/C2 FB/M1 FB/M2 FB/C1/P AOB/F",
    "PTS BH/V2024 SB/C1/V2024",
)


def event(seed):
    """A Swiss with byes, forfeits, withdrawals and late entries, and the round to rank it after."""
    draw = random.Random(seed)
    rounds = draw.randint(4, 9)
    settings = SimulationSettings(
        draw.randint(2 * rounds, 3 * rounds + 4),
        rounds,
        scoring=topboard.Scoring(3, 1, 0) if seed % 5 == 4 else topboard.Scoring(),
        forfeit_rate=0.08,
        unrated_rate=0.01,
        bye_rate=0.05,
        zero_bye_rate=0.03,
        full_bye_rate=0.01,
        withdrawal_rate=0.12,
        late_entry_rate=0.1,
    )
    tournament = play(settings, seed)
    last = tournament.rounds_paired
    return tournament, draw.randint(1, last) if seed % 4 == 3 else last


def by_gacrux(text, descriptors, round, *, swiss=True):
    """Each player's rank and values, by number."""
    file = trf2json()
    file.parse_file(text, 0)
    options = {
        "tiebreak": descriptors,
        "is_rr": not swiss,
        "swiss": swiss,
        "pre_determined": not swiss,
        "unrated": None,
        "check": False,
    }
    tournament = file.get_tournament(1)
    result = tiebreak(tournament, round, options).compute_tiebreaks(tournament, options)
    return {one["cid"]: (one["rank"], one["tiebreakScore"]) for one in result["competitors"]}


def differences(tournament, round, descriptors):
    """Yields the descriptor (or `rank`), the player, our value and gacrux's."""
    swiss = tournament.system.name != "round-robin"
    theirs = by_gacrux(topboard.dumps(tournament), descriptors, round, swiss=swiss)
    for row in topboard.rank_players(tournament, descriptors, round=round).rows:
        rank, values = theirs[row.player.number]
        for name, own, other in zip(descriptors, row.values, values, strict=True):
            if not _same(own, other):
                yield name, row.player.number, own, other
        if row.rank != rank:
            yield "rank", row.player.number, row.rank, rank


def _same(own, other):
    """The two round AOB to different numbers of places."""
    if own is None or other is None:
        return own is other
    return abs(own - Decimal(other)) <= Decimal("0.005")
