"""Runs the comparisons of docs/validation.md, or writes their results into it.

    python -m benchmarks.evidence FOLDER --bbp PATH [--only NAME ...]
    python -m benchmarks.evidence FOLDER --publish

FOLDER keeps checkpoints, summaries and differences. A run goes on where it was stopped.
"""

import argparse
import datetime
import json
import subprocess
import sys
from pathlib import Path

from benchmarks.publishing import fill, store, table

PAGE = "docs/validation.md"
BBP = "bbpPairings 6.0.0"
MIXED = "--mixed --players 6-60 --tournaments 50000"
RUNS = {
    "small": "--engine both --players 4-16 --rounds 1-4 --tournaments 700 --seed 1000000",
    "medium": "--engine both --players 6-19 --rounds 1-6 --tournaments 700 --seed 2000000",
    "longer": "--engine both --players 8-31 --rounds 5-9 --tournaments 100 --seed 3000000",
    "baku": "--engine both --players 8-31 --rounds 5-9 --baku --tournaments 100 --seed 4000000",
    "mixed-a": f"{MIXED} --direction reference-plays --seed 5000000",
    "mixed-b": f"{MIXED} --direction topboard-plays --seed 6000000",
    "stepwise": "--engine stepwise --mixed --players 6-32 --tournaments 10000 --seed 7000000",
    "gacrux": "--mixed --players 6-60 --tournaments 1000 --seed 8000000 --timeout 300",
    "large": "--mixed --players 100-300 --tournaments 100 --seed 9000000 --timeout 600",
}
PLAYED_BY = {"both": "each in turn", "reference-plays": "reference", "topboard-plays": "Topboard"}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument("--bbp", type=Path, help="a bbpPairings program")
    action.add_argument("--publish", action="store_true")
    parser.add_argument("--only", nargs="+", choices=RUNS, default=RUNS)
    options = parser.parse_args()
    if options.publish:
        rows = [_row(name, options.folder / f"{name}.json") for name in RUNS]
        figures = {"date": datetime.date.today().isoformat(), "rows": rows}
        store("validation", figures)
        fill(PAGE, tables(figures))
        return
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        reference = "gacrux" if name == "gacrux" else options.bbp.resolve()
        files = f"--checkpoint {name}.ckpt --save {name}-differences --format json -o {name}.json"
        command = [sys.executable, "-m", "topboard", "compare", "--reference", reference]
        done = subprocess.run([*command, *RUNS[name].split(), *files.split()], cwd=options.folder)
        if done.returncode > 1:  # 1 means differences, which the summary counts
            sys.exit(done.returncode)


def _row(name, path):
    summary = json.loads(path.read_text(encoding="utf-8"))
    settings, engines = summary["settings"], summary["engines"].values()
    return {
        "name": name,
        "sample": "mixed" if settings["mixed"] else "baku" if settings["baku"] else "plain",
        "players": settings["players"],
        "round_counts": settings["rounds"],
        "reference": "gacrux 1.11.65" if name == "gacrux" else BBP,
        "engines": settings["engines"],
        "direction": settings["direction"],
        "tournaments": summary["tournaments"],
        "rounds": min(engine["rounds_compared"] for engine in engines),
        "coloured_pairs": min(engine["colours_compared"] for engine in engines),
        "differences": sum(
            sum(engine["differences"].values()) + engine["crashes"] + engine["hangs"]
            for engine in engines
        ),
        "reference_faults": sum(summary["reference"].values()),
    }


def tables(figures):
    counts = ("tournaments", "rounds", "coloured_pairs", "differences", "reference_faults")
    headings = ["Run", "Sample", "Reference", "Engine", "Played by"]
    headings += ["Tournaments", "Rounds", "Pairs with colours", "Differences"]
    headings += ["Failures of the reference"]
    rows = [
        [
            f"`{row['name']}`",
            "{}, {}-{} players, {}-{} rounds".format(
                row["sample"], *row["players"], *row["round_counts"]
            ),
            row["reference"],
            "both" if len(row["engines"]) > 1 else row["engines"][0],
            PLAYED_BY[row["direction"]],
            *(f"{row[count]:,}" for count in counts),
        ]
        for row in figures["rows"]
    ]
    return {
        "agreement": f"Measured on {figures['date']}.\n\n{table(headings, rows, left=5)}",
        "commands": table(
            ["Run", "Options"], [[f"`{n}`", f"`{o}`"] for n, o in RUNS.items()], left=2
        ),
    }


if __name__ == "__main__":
    main()
