"""Reading the app's pages without a browser."""

from html.parser import HTMLParser

DEMO = "/demo?players=9&rounds=5&baku=1&played=2&round=2&player=3&against=4"
PAGES = [
    "/",
    "/how",
    "/experts",
    "/glossary",
    "/api",
    "/inspector",
    "/inspector/example",
    "/demo",
    "/demo/opinions",
    *(f"{DEMO}&view={view}" for view in ("pairings", "brackets", "standings", "flow", "baku")),
]


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)

    def values(self, attribute, tag=None):
        return [
            own[attribute]
            for name, own in self.elements
            if attribute in own and tag in (None, name)
        ]

    @property
    def text(self):
        return " ".join(" ".join(self.texts).split())
