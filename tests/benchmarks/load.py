"""A class clicking at once, on loopback. Every run stops by itself.

python -m tests.benchmarks.load [class] [school] [soak]
"""

import asyncio
import json
import random
import sys
import time
from collections import Counter
from statistics import median
from urllib.parse import urlsplit

from tests.benchmarks.school import behind_nginx
from tests.benchmarks.timing import megabytes, p95
from tests.board.oracle import random_board
from tests.browser.using import expect_verdict, press
from tests.running import chromium, served
from trichrome.classroom.sets import make_set
from trichrome.kinds import KINDS


class Connection:
    """One kept-alive connection. A full HTTP client would take the processor from the server."""

    def __init__(self, server):
        self.server, self.streams = server, None

    async def ask(self, path, body=b""):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.server.port)
        reader, writer = self.streams
        head = (
            f"{'POST' if body else 'GET'} {urlsplit(self.server.url).path}{path} HTTP/1.1\r\n"
            "Host: 127.0.0.1\r\nAccept-Encoding: gzip, deflate\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        await reader.readexactly(int(headers["content-length"]))
        if headers.get("connection") == "close":
            self.close()
        return int(status.split()[1])

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None


async def student(server, seed, rate, seconds, waits, statuses):
    """Clicks are due on a fixed beat, and a wait counts from then, so a slow server cannot slow the class."""
    rng, connection, began = random.Random(seed), Connection(server), time.perf_counter()
    for click in range(round(rate * seconds)):
        body = json.dumps({"cells": random_board(rng, 8, 8, flips=click % 2)}).encode()
        due = began + (click + rng.random()) / rate
        await asyncio.sleep(due - time.perf_counter())
        statuses[await connection.ask("/_/board/view", body)] += 1
        waits.append(1000 * (time.perf_counter() - due))
    connection.close()


async def hog(server, request, seconds, statuses):
    connection, until = Connection(server), time.perf_counter() + seconds
    while time.perf_counter() < until:
        statuses[await connection.ask(*request)] += 1
    connection.close()


def costly_requests():
    entries = tuple(KINDS["board"].generate("fill", "8x9", "1") for _ in range(20))
    large = KINDS["board"].generate("fill", "30x30", "3")
    board = "\n".join(random_board(random.Random(1), 100, 100)).encode()
    return {
        "the largest worksheet": (f"/worksheet/{make_set('', '', True, entries).link()}?versions=40&key=on",),
        "the largest set to edit": (f"/teach/{make_set('', '', True, (large,) * 20).link()}",),
        "every step of 100×100": ("/api/board/solve", board),
    }


def measure(name, server, students, rate, seconds, costly=()):
    waits, statuses, others = [], Counter(), Counter()

    async def together():
        clicking = (student(server, seed, rate, seconds, waits, statuses) for seed in range(students))
        hogging = (hog(server, request, seconds, others) for request in costly)
        await asyncio.wait_for(asyncio.gather(*clicking, *hogging), seconds + 60)

    asyncio.run(together())
    print(
        f"{name}: statuses {dict(statuses)}, median {median(waits):.0f} ms, p95 {p95(waits):.0f} ms",
        flush=True,
    )
    if costly:
        print(f"  the others got {dict(others)}", flush=True)


def a_class():
    with served() as server:
        measure("30 students, 2 clicks a second", server, 30, 2, 20)
        for name, request in costly_requests().items():
            measure(f"The same, while two ask for {name}", server, 30, 2, 30, [request] * 2)


def school():
    with behind_nginx() as server:
        with chromium() as browser:  # first, that the pages work under the prefix
            page = browser.new_page()
            page.goto(f"{server.url}/board/NN-NN")
            page.locator('[data-cell="0,0"]').click()
            expect_verdict(page, False)
            press(page, "Share")
            page.locator("#share .qr svg").wait_for()
            assert page.get_by_role("textbox", name="Link").input_value().startswith(f"{server.url}/board/v1")
        measure("300 students, 1 click a second, gunicorn behind nginx", server, 300, 1, 30)


def soak():
    with served() as server:
        for minute in range(1, 11):
            measure(f"Minute {minute}", server, 30, 2, 60, [costly_requests()["every step of 100×100"]])
            print(f"  memory of the server and its workers: {megabytes(server.pid):.0f} MB", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["class", "school", "soak"]:
        {"class": a_class, "school": school, "soak": soak}[part]()
