"""Someone at the desk, who uses only what the pages offer, and a laptop that can die."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.web.serving import serving
from topboard import Event

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


class Laptop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.start(port="0")

    def start(self, port=None):
        port = port or self.url.rpartition(":")[2]
        self._server = self.enter_context(serving("--data", str(self.folder), "--port", port))
        self.url = self._server.url

    def die(self):
        self._server.process.kill()
        self._server.process.wait()

    def on_disk(self, key):
        return Event(self.folder / f"{key}.topboard").now


class Arbiter:
    def __init__(self, page):
        self.page = page

    def go(self, *links):
        for name in links:
            self.page.locator(f'a:text-is("{name}")').first.click()
            self.page.wait_for_load_state()

    def press(self, name, within="main", *, saved=None):
        self.page.locator(within).locator("button", has_text=name).first.click()
        if saved:
            self.sees(saved, "#receipt")
        self.page.wait_for_load_state()

    def fill(self, within="main", **fields):
        for name, value in fields.items():
            self.page.locator(within).locator(f"[name={name}]").first.fill(str(value))

    def sees(self, text, within="main"):
        self.page.locator(within).get_by_text(text).filter(visible=True).first.wait_for()

    def type(self, keys):
        self.page.keyboard.type(keys)

    def pair(self, round):
        self.press(f"Pair round {round}", saved=f"Drafted round {round}")
        self.publish(round)

    def publish(self, round):
        self.press(f"Publish round {round}", saved=f"Published round {round}")
        expect(self.page.locator("#entry")).to_be_focused()

    def finish_round(self, pattern="wdb"):
        """One key for each missing result, all at once."""
        count = self.page.locator("tr[data-missing]").count()
        first = self.page.locator("tr[data-missing]").first.get_attribute("data-table")
        self.page.locator("#entry").focus()
        self.page.keyboard.insert_text(first + (pattern * count)[:count])
        self.sees("No result is missing", "#missing")
        expect(self.page.locator("#faults")).to_be_hidden()

    def mark(self, label, name, round):
        self.page.get_by_label(label).check()
        row = self.page.locator("#grid tr", has_text=name)
        row.locator(f'button[value$=" {round}"]').click()
        self.sees(name, "#receipt")

    def download(self, name):
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name).click()
        return download.value.path().read_bytes()
