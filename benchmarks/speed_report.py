"""The speed benchmark's tables and plot."""

from benchmarks.publishing import ROOT, fill, store, table

PAGE = "docs/performance.md"
PROGRAMS = {
    "pair": "`pair()`",
    "engine": "`topboard-engine`",
    "bbp": "bbpPairings",
    "gacrux": "gacrux",
}


def publish(figures):
    store("speed", figures)
    fill(PAGE, tables(figures))
    _plot(figures["sizes"], ROOT / "docs" / "performance.svg")


def tables(figures):
    sizes, start_up, hostile = figures["sizes"], figures["start_up"], figures["hostile"]
    processes = list(PROGRAMS)[1:]
    source = "the recorded reference rounds" if figures["recorded_rounds"] else "generated rounds"
    return {
        "machine": f"Measured on {figures['date']}: {figures['machine']}, "
        f"CPython {figures['python']}, {source}.",
        "times": table(
            ["Players", "`pair()`", "its slowest round", *map(PROGRAMS.get, processes)],
            [
                [f"{row['players']:,}"]
                + [_time(row.get(key)) for key in ["pair", "pair_slowest", *processes]]
                for row in sizes
            ],
        ),
        "small": table(
            ["What", "Median"],
            [
                ["`pair()`, 8 to 31 players, 3,000 rounds", _time(figures["medium"])],
                ["`topboard-engine`, 6 players", _time(start_up["engine"])],
                ["`python -c pass`", _time(start_up["bare"])],
            ],
        ),
        "memory": table(
            ["Players", *map(PROGRAMS.get, processes)],
            [
                [f"{row['players']:,}"]
                + [_megabytes(row.get(f"{name}_megabytes")) for name in processes]
                for row in sizes
                if row["players"] >= 250
            ],
        ),
        "hostile": table(
            ["Position", "`pair()`", f"Times an ordinary round ({_time(hostile['ordinary'])})"],
            [
                [name.replace("_", " "), _time(seconds), f"{seconds / hostile['ordinary']:.1f}"]
                for name, seconds in hostile["slowest"].items()
            ],
        ),
    }


def _time(seconds):
    if seconds is None:
        return "–"
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def _megabytes(value):
    return "–" if value is None else f"{value:,.0f} MB"


def _plot(sizes, path):
    import matplotlib
    from matplotlib.figure import Figure

    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "topboard"})
    figure = Figure(figsize=(7.5, 4.5), layout="constrained")
    axes = figure.subplots()
    for (key, label), marker in zip(PROGRAMS.items(), "os^D", strict=True):
        points = [(row["players"], row[key]) for row in sizes if key in row]
        if points:
            axes.loglog(*zip(*points, strict=True), marker=marker, label=label.strip("`"))
    players = [row["players"] for row in sizes]
    seconds = [10.0**power for power in range(-3, 3)]
    axes.set_xticks(players, [f"{size:,}" for size in players])
    axes.set_yticks(seconds, map(_time, seconds))
    axes.set(xlabel="Players", ylabel="Median time for one round")
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})
