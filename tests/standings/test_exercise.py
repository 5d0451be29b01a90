"""The commission's exercise, with the values that gacrux 1.11.65 gives for it."""

import pytest

import topboard
from tests.standings.events import EXERCISE

FROM_SCORES = """
    No PTS   BH BH/C1 BH/C2 BH/M1    SB SB/C1   AOB   FB
     1 3.5 12.5  11.0   9.5   7.0  8.00  7.25 12.40 13.5
     2 4.0 13.0  12.0  10.5   8.5  9.50  8.50 13.60 13.5
     3 3.5 15.5  13.0  10.5   9.0 10.50  9.25 12.90 15.0
     4 3.5 14.0  11.5  10.0   8.0  9.25  7.75 13.38 14.5
     5 2.5  8.5   7.5   6.0   5.0  4.25  3.25 13.20 10.0
     6 3.0 11.5  10.5   8.5   7.0  6.00  5.00 13.25 12.0
     7 1.5 14.5  12.5  10.0   8.5  3.25  1.25 11.70 13.5
     8 2.5 13.5  12.0  10.0   8.5  5.25  3.75 12.90 12.5
     9 1.5  9.0   7.5   6.0   4.0  2.25  2.25 12.75  9.5
    10 1.0 13.0  11.5   9.5   7.5  1.50  0.00 10.80 12.5
    11 2.5 12.5  11.0   9.5   7.5  4.75  3.25 12.75 12.0
    12 2.0 11.5   9.5   7.5   6.0  4.00  4.00 14.00 11.0
    13 1.5 14.0  12.0   9.5   8.5  4.25  4.25 11.90 13.5
    14 2.0 11.0   9.0   7.0   6.0  4.50  3.00 13.00 10.5
    15 2.0 12.0  11.0   9.5   7.5  3.50  2.50 12.20 12.0
    16 3.5 12.5  11.0   9.0   7.0  7.25  5.75 13.10 13.5
"""
OTHERS = """
    No WIN WON BPG BWG REP   PS PS/C1  KS  ARO ARO/C1  TPR  PTP APRO APPO
     1   2   2   2   1   5 11.0  10.0 1.0 1820   1900 1969 2029 1789 1769
     2   3   3   3   1   5 13.0  12.0 2.0 1880   1988 2120 2216 1856 1852
     3   2   2   2   1   5 11.0  10.5 3.5 1940   2000 2089 2112 1904 1934
     4   2   2   2   1   4 11.5  10.5 1.0 1888   1983 2081 2168 1772 1784
     5   2   2   2   0   5  5.0   5.0 1.0 1690   1738 1690 1689 1719 1676
     6   3   2   2   1   5  6.0   6.0 1.0 1813   1900 1813 1810 1846 1836
     7   1   1   3   0   5  6.0   5.0 0.5 1760   1838 1611 1531 1869 1890
     8   2   2   2   0   5  8.5   8.0 0.5 1730   1800 1730 1715 1915 1924
     9   1   0   1   0   3  2.5   2.5 0.0 1975   2200 1175  950 1805 1802
    10   1   1   3   1   5  4.0   4.0 0.0 1880   1975 1640 1575 1717 1687
    11   2   1   2   0   5  5.5   5.0 0.5 1863   2000 1776 1763 1840 1836
    12   2   0   0   0   3  7.0   7.0 0.0 2050      - 1250 1250 2081 2168
    13   1   1   3   1   5  7.0   6.0 1.5 1930   2025 1781 1744 1879 1909
    14   2   2   2   1   3  6.0   5.0 1.0 1800   1900 1925 1942 1775 1756
    15   2   2   3   1   5  7.0   7.0 1.0 1860   1963 1788 1768 1776 1767
    16   3   3   2   1   5 10.5  10.0 1.5 1820   1900 1969 2013 1805 1799
"""
UNDER_THE_2024_RULES = """
    No PTS   BH BH/C1 BH/C2 BH/M1   SB SB/C1   FB
     4 3.5 15.0  11.5  10.0   8.0 9.75  8.00 15.5
     6 3.0 12.0  11.0   9.0   7.5 6.50  5.50 12.0
    11 2.5 13.5  12.0   9.5   8.5 5.75  4.25 12.5
    12 2.0 11.5   9.5   7.5   6.0 4.00  4.00 11.5
"""


@pytest.mark.parametrize(
    ("table", "edition"),
    [(FROM_SCORES, ""), (OTHERS, ""), (UNDER_THE_2024_RULES, "/V2024")],
    ids=["from scores", "others", "2024"],
)
def test_every_value_of_the_exercise(table, edition):
    (_, *names), *expected = map(str.split, table.strip().splitlines())
    descriptors = [name if name == "PTS" else name + edition for name in names]
    rows = topboard.rank_players(EXERCISE, descriptors).rows
    found = {str(row.player.number): row.values for row in rows}
    for number, *values in expected:
        assert ["-" if value is None else str(value) for value in found[number]] == values


def test_players_who_stay_level_share_the_better_rank():
    rows = topboard.rank_players(EXERCISE, "PTS,DE,BH/C1").rows
    assert [row.player.number for row in rows] == [
        2,
        3,
        4,
        1,
        16,
        6,
        8,
        11,
        5,
        15,
        12,
        14,
        7,
        13,
        9,
        10,
    ]
    assert [row.rank for row in rows] == [1, 2, 3, 4, 4, *range(6, 17)]
