"""An open of 150 with long names, a fixed table and byes, in its third round."""

import httpx
import pytest

from tests.hall.events import large_event, new_event
from tests.web.serving import serving

NAME = "47. Internationales Weihnachts-Open der <i>Schachfreunde</i> Oberhausen"


@pytest.fixture(scope="session")
def open_of_150(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prints")
    event = large_event(folder / "open.topboard", 150, played=2, rounds=7, name=NAME)
    event.set_bye(9, "half-bye")
    event.fix_table(140, 3)
    event.pair()
    drafted = new_event(folder / "drafted.topboard", 9, played=1, federation="USA")
    drafted.draft()
    return event


@pytest.fixture(scope="session")
def desk(open_of_150):
    with serving("--data", str(open_of_150.path.parent), "--hall-address", "127.0.0.1") as running:
        yield running
    assert len(running.log) == 1, running.log  # the hall's address


@pytest.fixture
def client(desk):
    with httpx.Client(base_url=desk.url, timeout=60, trust_env=False, verify=False) as session:
        session.get(desk.entry)
        yield session
