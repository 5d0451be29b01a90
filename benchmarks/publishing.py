"""Figures are stored once, in the package, and the docs' tables are written from them."""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MEASURED = ROOT / "src" / "topboard" / "measured"


def store(name, figures):
    text = json.dumps(figures, indent=1) + "\n"
    (MEASURED / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


def stored(name):
    return json.loads((MEASURED / f"{name}.json").read_text(encoding="utf-8"))


def filled(page, blocks):
    """The page's text, with each block between `<!-- NAME -->` and `<!-- end -->`."""
    text = (ROOT / page).read_text(encoding="utf-8")
    for name, block in blocks.items():
        start = text.index(marker := f"<!-- {name} -->\n") + len(marker)
        text = f"{text[:start]}{block}\n{text[text.index('<!-- end -->', start) :]}"
    return text


def fill(page, blocks):
    (ROOT / page).write_text(filled(page, blocks), encoding="utf-8", newline="\n")


def table(headings, rows, left=1):
    """Markdown. All but the first `left` columns are aligned right."""
    rule = ["---"] * left + ["---:"] * (len(headings) - left)
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [headings, rule, *rows])
