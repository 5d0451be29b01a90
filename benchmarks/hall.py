"""Times the hall under a crowd, result entry beside it, and the prints. All of it on loopback.

    python -m benchmarks.hall [--players 1000] [--clients 200] [--seconds 20] [--publish]

The exit code is 1 if a target is missed.
"""

import argparse
import asyncio
import os
import platform
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import httpx
import psutil

from benchmarks.publishing import fill, table
from tests.hall.events import large_event
from tests.web.serving import serving

HALL_TARGET, PRINT_TARGET, NOTICEABLE = 0.1, 0.3, 0.1
ROUNDS = 9
PAUSE = 1.0
"""Between one client's requests, on average. A page that is left open waits four times as long."""
ENTRY_PAUSE = 1.0
PRINTS = ("boards", "names", "slips", "standings", "crosstable")
MIX = {
    "/players/{id}": 55,
    "?q={letters}": 15,
    "?part={part}": 5,
    "/pairings?part={part}": 10,
    "/standings?part={part}": 12,
    "/players/{id}/why": 3,
}


class Phone:
    """A bare HTTP client. Two hundred of a library's would cost more than the server does."""

    def __init__(self, number, players):
        self.draw = random.Random(number)
        self.id = self.draw.randint(1, players)
        self.language = self.draw.choice(("en", "de"))

    async def connect(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)

    async def get(self, path):
        start = time.perf_counter()
        self.writer.write(
            f"GET /hall/open{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"Accept-Language: {self.language}\r\n\r\n".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        if not head.startswith(b"http/1.1 200"):
            raise SystemExit(f"{path}: {head.splitlines()[0].decode()}")
        await self.reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        return time.perf_counter() - start

    async def browse(self, requests):
        times = []
        for path in self.draw.choices(list(MIX), list(MIX.values()), k=requests):
            await asyncio.sleep(self.draw.uniform(0, 2 * PAUSE))
            letters, part = self.draw.choice(("ha", "mul", "ada", "zim")), self.draw.randint(1, 7)
            times.append(await self.get(path.format(id=self.id, letters=letters, part=part)))
        return times


class Arbiter:
    def __init__(self, client, revision):
        self.client, self.revision, self.board = client, revision, 0

    def enter(self, count):
        """From sending a result until the page that shows it as saved has arrived."""
        times = []
        for _ in range(count):
            self.board += 1
            form = {
                "entry": f"{self.board} 1-0",
                "round": ROUNDS,
                "revision": self.revision,
                "back": f"rounds/{ROUNDS}",
                "one_row": "1",
            }
            start = time.perf_counter()
            self.client.post("/events/open/do/result", data=form).raise_for_status()
            times.append(time.perf_counter() - start)
            self.revision += 1
            time.sleep(ENTRY_PAUSE)
        return times

    def read(self, path):
        start = time.perf_counter()
        self.client.get(path).raise_for_status()
        return time.perf_counter() - start


async def crowd(port, arbiter, options):
    phones = [Phone(number, options.players) for number in range(options.clients)]
    async with asyncio.timeout(10 * options.seconds + 60):
        for phone in phones:
            await phone.connect(port)
        await phones[0].get("")
        rush = await asyncio.gather(*(phone.get(f"/players/{phone.id}") for phone in phones))
        browsing = asyncio.gather(*(one.browse(round(options.seconds / PAUSE)) for one in phones))
        entries, times = await asyncio.gather(
            asyncio.to_thread(arbiter.enter, round(options.seconds / ENTRY_PAUSE)), browsing
        )
    for phone in phones:
        phone.writer.close()
    return rush, [one for some in times for one in some], entries


def measure(folder, options):
    event = large_event(folder / "open.topboard", options.players, played=ROUNDS - 1, rounds=ROUNDS)
    event.pair()
    with (
        serving("--data", str(folder), "--hall-address", "127.0.0.1") as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
    ):
        client.follow_redirects = True
        arbiter = Arbiter(client, event.now.revision)
        arbiter.read(server.entry)
        for path in MIX:  # the workers start, and templates are compiled, on first use
            for language in ("de", "en"):
                client.headers["Accept-Language"] = language
                arbiter.read("/hall/open" + path.format(id=1, letters="a", part=1))
        arbiter.enter(1)
        alone = arbiter.enter(round(options.seconds / ENTRY_PAUSE / 2))
        prints = {
            kind: [arbiter.read(f"/events/open/print/{kind}") for _ in range(6)][1:]
            for kind in PRINTS
        }
        process = psutil.Process(server.process.pid)
        process.cpu_percent()  # the next call measures from here
        crowded = asyncio.run(crowd(httpx.URL(server.url).port, arbiter, options))
        return alone, *crowded, prints, process.cpu_percent()


def most(times):
    """What 95% stay within."""
    return quantiles(times, n=20, method="inclusive")[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--clients", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=20, choices=range(4, 121), metavar="4..120")
    parser.add_argument("--publish", action="store_true", help="put the results into the docs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        alone, rush, hall, beside, prints, busy = measure(Path(folder), options)
    rows = {
        "Hall, while results come in": hall,
        "Hall, all in the same instant": rush,
        "Result entry, hall empty": alone,
        "Result entry, hall full": beside,
        **{f"Print, {kind}": times for kind, times in prints.items()},
    }
    figures = [
        [name, len(times), *(f"{1000 * of(times):.0f} ms" for of in (median, most, max))]
        for name, times in rows.items()
    ]
    report = (
        f"{options.players:,} players in round {ROUNDS} and {options.clients} clients, on "
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}:\n\n"
    ) + table(["Answer", "Count", "Median", "95%", "Worst"], figures)
    report += f"\n\nUnder the crowd the server's main process used {busy:.0f}% of one core."
    print(report)
    if options.publish:
        fill("docs/performance.md", {"hall": report})
    return int(
        most(hall) > HALL_TARGET
        or median(beside) - median(alone) > NOTICEABLE
        or any(median(times) > PRINT_TARGET for times in prints.values())
    )


if __name__ == "__main__":
    sys.exit(main())
