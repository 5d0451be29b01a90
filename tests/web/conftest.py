"""One server for all tests. `page` fails its test on any console error."""

import httpx
import pytest

from tests.web.serving import serving


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running
    assert running.log == []


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=False) as session:
        yield session


@pytest.fixture
def page(open_page, server):
    return open_page(server.url)
