import httpx
import pytest

from tests.desk.arbiter import PATIENCE, Arbiter, Laptop
from tests.web.serving import serving

SMALL = {"width": 980, "height": 520}  # still a laptop's layout, with less to paint


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("events")


@pytest.fixture(scope="session")
def desk_server(folder):
    with serving("--data", str(folder)) as running:
        yield running
    assert running.log == []


@pytest.fixture
def client(desk_server):
    options = {"timeout": 60, "trust_env": False, "verify": False, "follow_redirects": True}
    with httpx.Client(base_url=desk_server.url, **options) as session:
        yield session


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path / "events") as running:
        yield running


@pytest.fixture
def open_desk(browser):
    """Opens a tab. A script's error fails the test; a refusal or a dead server does not."""
    contexts, faults = [], []

    def note(said):
        if said.type == "error" and not said.text.startswith("Failed to load resource"):
            faults.append(said.text)

    def opened(url):
        contexts.append(browser.new_context(base_url=url, locale="en-GB", viewport=SMALL))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(str(error)))
        return Arbiter(page)

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
