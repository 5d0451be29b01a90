import re

import pytest

from benchmarks import evidence, mutation, publishing, speed_report
from tests.manual import PAGES, ROOT, text_of


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", text_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [p.name for p in PAGES[1:] if f"(docs/{p.name})" not in text_of(PAGES[0])] == []


@pytest.mark.parametrize(
    ("name", "report"), [("speed", speed_report), ("validation", evidence), ("mutation", mutation)]
)
def test_the_tables_show_the_stored_figures(name, report):
    blocks = report.tables(publishing.stored(name))
    assert publishing.filled(report.PAGE, blocks) == text_of(ROOT / report.PAGE)
