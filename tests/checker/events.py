"""Small tournament files, written as one string of cells for each player: `3w1 U 2b=`."""

from tests.cli.running import player_line

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5}
SETTINGS = ("XXR 5", "XXC white1")

CORRECT = ["3w1 2b1", "4b1 1w0", "1b0 4w1", "2w0 3b0"]
REVERSED = ["3b1", "4b1", "1w0", "2w0"]
TRANSPOSED = ["4w1", "3b1", "2w0", "1b0"]
TWO_BYES = ["3w1", "U", "1b0", "U"]
REMATCH = ["3w1 3b1", "4b1 4w1", "1b0 1w0", "2w0 2b0"]
EXHAUSTED = ["2w1 2b1", "1b0 1w0"]
SPLIT_SCOREGROUPS = ["3w1 4b1", "4b1 3w1", "1b0 2b0", "2w0 1w0"]
COLOURLESS = ["3-+", "4--", "1--", "2-+"]
BYE_AHEAD = ["3w1 H", "4b1", "1b0", "2w0"]


def trf(rows, settings=SETTINGS):
    lines = list(settings)
    for number, row in enumerate(rows, 1):
        cells = row.split()
        points = sum(POINTS.get(cell[-1], 0) for cell in cells)
        written = (f"{cell[:-2] or '0000'} {cell[-2:-1] or '-'} {cell[-1]}" for cell in cells)
        lines.append(player_line(number, f"Name{number}", f"{points:.1f}", *written))
    return "\n".join(lines) + "\n"
