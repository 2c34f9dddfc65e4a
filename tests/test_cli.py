import json

import pytest
from click.testing import CliRunner

from trichrome.cli import main


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin)


def test_json_is_what_the_api_returns(client, tmp_path):
    file = tmp_path / "board.csv"
    file.write_text("N;Z;N\nZ;Z;N", encoding="utf-16")
    done = run("solve", "board", str(file), "--json", "--order", "wave", "--start", "1,1")
    assert done.exit_code == 0
    assert (
        json.loads(done.stdout) == client.post("/api/board/solve?order=wave&start=1,1", data="NZN ZZN").json
    )


def test_a_person_sees_the_colors():
    done = run("solve", "board", "-", stdin="NZ")
    assert "    O---B---O\n  1 | \\ | / |\n    B---Y---B\n" in done.stdout
    assert "Yes, three colors are enough." in done.stdout
    assert "must be" not in done.stdout
    assert "2. In row 1" in run("solve", "board", "-", "--steps", "all", stdin="NZ").stdout


def test_no_is_an_answer():
    done = run("solve", "board", "-", stdin="NN\nNZ")
    assert done.exit_code == 0
    assert "rows 1–2, columns 1–2" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "board", "-"], "Row 2 has “Q”"),
        (["solve", "board", "missing.txt"], "missing.txt"),
        (["solve", "chess", "-"], "board"),
        (["--port", "70000"], "65535"),
    ],
)
def test_bad_input_exits_with_2(arguments, cause):
    done = run(*arguments, stdin="NZ\nZQ")
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_busy_port_is_explained(server):
    done = run("--port", str(server.port), "--no-browser")
    assert done.exit_code == 2
    assert f"Port {server.port} is already in use" in done.stderr
