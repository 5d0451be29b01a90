"""One server with the hall on, listening on loopback alone. Each test brings its own event."""

import time
from itertools import count

import httpx
import pytest

from tests.hall.events import new_event
from tests.web.serving import serving
from topboard.web.hall.views import address

_NUMBERS = count(1)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("events")


@pytest.fixture(scope="session")
def hall(folder):
    with serving("--data", str(folder), "--hall-address", "127.0.0.1") as running:
        yield running
    assert [line.split()[:3] for line in running.log] == [["Players", "can", "open"]]


@pytest.fixture
def guest(hall):
    """A client without the secret."""
    with httpx.Client(base_url=hall.url, timeout=60, trust_env=False, verify=False) as client:
        yield client


@pytest.fixture
def arbiter(hall):
    with httpx.Client(base_url=hall.url, timeout=60, trust_env=False, verify=False) as client:
        client.get(hall.entry)
        yield client


@pytest.fixture
def start(folder):
    """Makes an event in the server's folder. Its key is `path.stem`."""

    def started(players, **options):
        return new_event(folder / f"event-{next(_NUMBERS)}.topboard", players, **options)

    return started


@pytest.fixture
def read(guest):
    """A page of an event's hall, once it shows `wanted`: the hall lags the desk by a second."""

    def page(event, path="", wanted=""):
        for _ in range(200):
            answer = guest.get(address(event.path.stem) + path)
            if answer.status_code == 200 and wanted in answer.text:
                return answer.text
            time.sleep(0.1)
        pytest.fail(f"{path} never showed {wanted!r}: {answer.status_code} {answer.text}")

    return page
