"""The hall in a browser. Its clock is wound forward, so that no test waits for a timer."""

import re

import pytest
from playwright.sync_api import expect

from tests.hall.events import LONG, MARKUP, enter_results, large_event, new_event
from tests.web.serving import serving

pytestmark = pytest.mark.browser
PHONE = {"width": 360, "height": 700}


def wait_for(page, condition):
    for _ in range(50):
        if condition():
            return
        page.clock.fast_forward(5100)
        page.wait_for_timeout(400)
    pytest.fail(page.inner_text("body"))


def test_a_player_finds_their_table_and_sees_the_next_round_arrive(hall, open_page, start, read):
    event = start(12)
    event.pair()
    read(event, wanted="Round 1")
    page = open_page(hall.url, viewport=PHONE)
    page.clock.install()
    page.goto(f"/hall/{event.path.stem}")
    page.get_by_role("searchbox").fill("o'nei")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name=MARKUP).click()
    opponent = event.now.sheet().boards[0].black.name
    expect(page.locator(".seat dd")).to_contain_text(["1", "White", opponent])

    enter_results(event)
    event.pair()
    read(event, wanted="Round 2")
    wait_for(page, lambda: page.inner_text(".seat h2") == "Round 2")
    expect(page.locator(".seat .side")).to_have_text("Black")
    page.get_by_role("link", name="Why this opponent?").click()
    expect(page.locator(".statements li")).to_have_count(3)

    for path in ("", "/pairings", "/standings", "/players/3"):
        page.goto(f"/hall/{event.path.stem}{path}?lang=de")
        assert LONG in page.inner_text("main")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_projector_pages_through_every_table_by_itself(hall, folder, open_page, read):
    read(large_event(folder / "projected.topboard", 70, played=1, rounds=5))
    page = open_page(hall.url, viewport={"width": 1024, "height": 768})
    page.clock.install()
    page.goto("/hall/projected/projector")
    expect(page.locator("#count")).to_have_text(re.compile("1 / [2-9]"))
    tables = []
    for _ in range(int(page.inner_text("#count")[-1])):
        rows = page.locator("tbody th:visible")
        tables += rows.all_inner_texts()
        last = rows.last.bounding_box()
        assert last["y"] + last["height"] <= page.locator("footer").bounding_box()["y"]
        page.clock.fast_forward(10_000)
    assert tables == [str(table) for table in range(1, 36)]
    page.keyboard.press("Space")
    page.clock.fast_forward(10_000)
    assert page.inner_text("#count").startswith("1 /")


def test_hall_and_desk_go_on_after_the_server_was_killed(browser, tmp_path):
    event = new_event(tmp_path / "open.topboard", 6)
    event.pair()
    options = ("--data", str(tmp_path), "--hall-address", "127.0.0.1")
    with browser.new_context(locale="en-GB") as laptop:
        page = laptop.new_page()
        page.clock.install()
        with serving(*options) as first:
            page.goto(first.entry)
            assert page.url == f"{first.url}/"
            page.goto(f"{first.url}/hall")
            page.get_by_role("link", name="Pairings").click()
            page.wait_for_load_state()
            first.process.kill()
        wait_for(page, page.locator("#offline").is_visible)
        event.enter_result(1, "0-1")
        with serving(*options, "--port", first.url.rpartition(":")[2]):
            laptop.request.get(f"{first.url}/hall")  # returns once the hall is ready
            wait_for(page, lambda: "0–1" in page.inner_text("table"))
            expect(page.locator("#offline")).to_be_hidden()
            assert page.goto(f"{first.url}/events/open/print/boards").status == 200
