import pytest

from topboard import Event, InvalidTournament, Scoring
from topboard.cli.point_system import point_system


@pytest.mark.parametrize("text", ["1/0.5/0", "1,0.5,0", "1/0,5/0", "1/½/0", "1,½,0,1"])
def test_the_usual_points_may_be_spelt_in_many_ways(text):
    assert point_system(text) == Scoring()


@pytest.mark.parametrize("text", ["1,0,5,0", "1/2/0", "3-1-0", "3/1", "3/1/-1", ""])
def test_anything_else_is_refused(text):
    with pytest.raises(InvalidTournament, match="not a point system"):
        point_system(text)


def test_an_event_keeps_its_own_bye_when_the_points_change(cli):
    assert cli("event", "new", "a.topboard", "--rounds", "3", "--points", "3/1/0/2").code == 0
    assert cli("event", "set", "a.topboard", "--points", "4,2,1").code == 0
    assert Event("a.topboard").now.settings.scoring == Scoring(4, 2, 1, pairing_bye=2)
