import json
import os
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from http.client import HTTPConnection

import psutil

from tests.classroom.samples import entry
from tests.running import served
from trichrome.board.puzzles.generating import generate
from trichrome.classroom.sets import make_set

LARGE = "\n".join(["NZ" * 20] * 40)
ENTRIES = tuple(entry(generate("fill", 8, 9, 1, str(seed))) for seed in range(20))
SLOW = f"/worksheet/{make_set('', '', True, ENTRIES).link()}?versions=40&key=on"  # several seconds of work


def ask(server, path, body=None):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, body)
        response = connection.getresponse()
        return response.status, response.getheader("Retry-After"), response.read().decode()


def test_a_worker_gives_the_same_answers_and_ends_with_the_server(client):
    with served() as server:
        ask(server, "/api/board/solve", "NZ")
        assert not psutil.Process(server.pid).children()
        for body in (LARGE, f"{LARGE}Q"):
            status, _, text = ask(server, "/api/board/solve", body)
            own = client.post("/api/board/solve", data=body)
            assert (status, json.loads(text)) == (own.status_code, own.json)
        workers = psutil.Process(server.pid).children()
        assert workers
    _, left = psutil.wait_procs(workers, timeout=5)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)


def test_a_full_queue_and_the_deadline_answer_503_and_clicks_go_on():
    settings = {"TRICHROME_QUEUE": "1", "TRICHROME_DEADLINE": "0.5"}
    with served(env=os.environ | settings) as server, ThreadPoolExecutor() as threads:
        replies = as_completed([threads.submit(ask, server, SLOW) for _ in range(3)])
        assert ask(server, "/api/board/solve", "NZ")[0] == 200
        refusals = [reply.result() for reply in replies]
    assert {refusal[:2] for refusal in refusals} == {(503, "2")}
    assert any("is busy" in refusal[2] for refusal in refusals)
    assert any("limit of 0.5 seconds" in refusal[2] for refusal in refusals)
