import csv
import io
import json
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.board.oracle import boards
from trichrome import InputError, draw_board, solve_board
from trichrome.board.reading import read_board

LINK = solve_board("NZZ\nZNN").link


def cells_of(text):
    return read_board(text).board.cells


@pytest.mark.parametrize(
    "text",
    [
        "nzz\rznn",
        "\n  N Z Z \r\n\r\n\tZ N N\t\n",
        "N\u00a0Z\u00a0Z\u200b\nZ N N",
        "\uff2e\uff3a\uff3a\n\uff3a\uff2e\uff2e",
        "NZZ ZNN",
        "NZZ;ZNN;",
        "NZZ – ZNN",
        "NZZ/ZNN",
        "N Z Z, Z N N",
        "N,Z,Z;Z,N,N",
        "NZZ,\nZNN,",
        '"N","Z","Z"\n"Z","N","N"',
        ",,,,\n,N,Z,Z,\n,Z,N,N,\n,,,,",
        "sep=;\nN;Z;Z\nZ;N;N",
        "1.0,0.0,0.0\n0.0,1.0,1.0",
        "NZZ # the first row\n\x1f\nZNN",
        "Board: NZZ\nZNN",
        "board = ['NZZ',\n'ZNN']",
        '```json\n{"cells": ["NZZ",\n"ZNN",]}\n```',
        "A,B,C\nN,Z,Z\nZ,N,N",
        ",0,1,2\n0,N,Z,Z\n1,Z,N,N",
        "row,1,2,3\n1,N,Z,Z\n2,Z,N,N",
        "  1 2 3\n1 1 0 0\n2 0 1 1",
        "Row 1: NZZ\nRow 2: ZNN",
        "1. NZZ\n2. ZNN",
        "- NZZ\n- ZNN",
        "| N | Z | Z |\n|---|---|---|\n| Z | N | N |",
        "```\nNZZ\nZNN\n```",
        "# NZZ was last week's\nNZZ\nZNN",
        "Quiz 1\nNZZ\nZNN",
        "Quiz 10\n100\n011",
        "Fun\nNZZ\nZNN",
        "Puzzle,,\nN,Z,Z\nZ,N,N",
        "Period 3, Monday\nby Ms. Nunez\n2x3\nNZZ\nZNN",
        "第三課の問題\nNZZ\nZNN",
        "2 3\n100\n011",
        "╲╱╱\n╱╲╲",
        "[[1, 0, 0], [0, 1, 1]]",
        "[['N', 'Z', 'Z'],\n ['Z', 'N', 'N']]",
        "['NZZ', 'ZNN']",
        json.dumps(["\\//", "/\\\\"]),
        json.dumps({"cells": ["NZZ", "ZNN"], "colorable": True}, indent=2),
        f"Have a go at this (https://example.org/math{LINK}). Due Friday!",
        f"[{LINK}](http://example.org{LINK})",
        f"https://example.org/redirect?to={LINK.replace('/', '%2F')}&id=7",
        "http://example.org/board/nzz-ZNN.svg",
        "Café warm-up\r\nNZZ\r\nZNN".encode("cp1252"),
        "NZZ\r\nZNN".encode("utf-16"),
        "NZZ\nZNN".encode("utf-8-sig"),
    ],
)
def test_forms_of_one_board(text):
    assert cells_of(text) == ("NZZ", "ZNN")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (b"N?", ("N?",)),
        ("N x\nX Z", ("N?", "?Z")),
        ("N,Z", ("NZ",)),
        ("N-Z", ("N", "Z")),
        ('{"N", "Z"}', ("N", "Z")),
        ('{"NZ", "ZN",\n "NN"}', ("NZ", "ZN", "NN")),
        ("1 1\n0 1", ("NN", "ZN")),
        ("1 1\nZ", ("Z",)),
        ("1 1\n0", ("Z",)),
        ("0 1\n1 1", ("ZN", "NN")),
        ("0\n1", ("Z", "N")),
        ("NZN ZZN\nNNN ZZZ", ("NZNZZN", "NNNZZZ")),
    ],
)
def test_forms_that_could_be_mistaken(text, cells):
    assert cells_of(text) == cells


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n,,\n", "no board here"),
        ("NZM\nZZN", "Row 1 has “M” in column 3"),
        ("NZMN\nZZN", "Row 1 has “M” in column 3"),
        ("MMM\nZZN", "Row 1 has “M”"),
        ("Nzm\nZzn", "Row 1 has “m”"),
        ("Nzmn\nZznn", "Row 1 has “m”"),
        ("Nqmn\nZznn", "Row 1 has “q”"),
        ("NMMM\nZZN", "Row 1 has “M”"),
        ("NZNZ\n101\n010", "Row 1 has “N”"),
        ("NZN (the first row)\nZZN", "Row 1 has “t”"),
        ("#N/A,0,1\n0,0,1", "Row 1 has “#”"),
        ("about 1,0\n0,0", "Row 1 has “a”"),
        ("NZ|ZN\nNN|ZZ", "Row 1 could be one row or 2"),
        ('["NZ", "", "ZN"]', "Row 2 has nothing"),
        ("/board/NZ?-ZN", "write x"),
        (f"N Z N\n{LINK}", "also the rows"),
        ("M\nZ", "Row 1 has “M”"),
        ("N,2,N\nZ,Z,N", "Row 1 has “2” in column 2"),
        ("1 2 1\n0 0 1", "Row 1 has “2”"),
        ("A title\nNZN\nZ0N", "Row 2 has “0” in column 2"),
        ("N-Z\nZ-N", "Row 1 has “-”"),
        ("NZ.\nZZ.", "Row 1 has “.”"),
        ("NZ\nZ\x1b", "Row 2 has “U+001B”"),
        ("NZ\nZZN\nNNN", "Row 1 has 2 squares, but row 2 has 3"),
        ("N,,Z\nZ,Z,N", "Row 1 has nothing in column 2"),
        ("N,Z,\n,Z,N", "Row 2 has nothing in column 1"),
        ("3 3\nNZN\nZZN", "says 3 × 3"),
        ("N" * 101, "101 columns. A board can have 1 to 100"),
        ("N\n" * 101, "101 rows"),
        ("N\n" * 50_000, "at most 100 rows"),
        ("N" * 1_000_000, "at most 100 rows"),
        ("N" * 4_000_001, "The limit is 4 MB"),
        ("[" * 50_000, "no board here"),
        ("[[[1]]]", "nested too deeply"),
        ('{"grid": 1}', "no list of rows"),
        ('["NZ", "ZQ"]', "Row 2 has “Q”"),
        ('["MMM", "NZ", "ZN"]', "Row 1 has “M”"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\x9d\x8f", "not text"),
        ("http://example.org/boa", "cut short"),
        (f"{LINK} /board/NZ", "2 different links"),
        (f"{LINK}\nNNN\nZZZ", "also the rows"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_board(text)


@given(
    boards("NZ?"),
    st.sampled_from(["NZ", "nz", "10", "\\/"]),
    st.sampled_from(["", " ", ",", ";", "\t", ", ", " | "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["", "Warm-up for Monday", "Puzzle 12", "{rows} {columns}", "{rows}x{columns}"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_any_way_of_writing_reads_back(cells, alphabet, gap, newline, heading, encoding):
    rows = [gap.join(row.translate(str.maketrans("NZ", alphabet))) for row in cells]
    text = newline.join([heading.format(rows=len(cells), columns=len(cells[0])), *rows])
    assert cells_of(text.encode(encoding)) == cells


@given(
    boards(), st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]), st.sampled_from(",;\t"), st.integers(0, 2)
)
def test_spreadsheets_read_back(cells, quoting, delimiter, margin):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, quoting=quoting)
    writer.writerows([[""] * margin + list(row) + [""] * margin for row in cells])
    assert cells_of(file.getvalue()) == cells


@given(boards(), st.data(), st.sampled_from("MBAQSmb2.*"))
def test_a_slip_anywhere_is_named(cells, data, slip):
    r, c = data.draw(st.integers(0, len(cells) - 1)), data.draw(st.integers(0, len(cells[0]) - 1))
    rows = [row[:c] + slip + row[c + 1 :] if index == r else row for index, row in enumerate(cells)]
    assume(len(cells) * len(cells[0]) > 1)
    with pytest.raises(InputError, match=re.escape(f"Row {r + 1} has “{slip}” in column {c + 1}")):
        read_board("\n".join(rows))


@given(boards(), st.data(), st.sampled_from(["M", "mm", " oops", "oops ", "2"]))
def test_a_first_row_is_never_dropped_for_something_added_to_it(cells, data, extra):
    assume(len(cells) > 1 < len(cells[0]))
    c = data.draw(st.sampled_from([0, len(cells[0])]) if " " in extra else st.integers(0, len(cells[0])))
    added = extra if " " not in extra else "oops " if c == 0 else " oops"
    with pytest.raises(InputError, match="Row 1 has"):
        read_board("\n".join([cells[0][:c] + added + cells[0][c:], *cells[1:]]))


@given(st.text('NZnz01?x\\/ ,;-|\t\n"[]{}#23A', max_size=16) | st.text() | st.binary())
def test_anything_is_either_refused_or_drawn(text):
    try:
        cells = cells_of(text)
    except InputError:
        return
    assert cells_of(draw_board(text)) == cells
