"""`quizapp roster preview`."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from quizapp import cli
from tests.support import class_lists as lists


@pytest.fixture
def preview(tmp_path):
    def run(data, *options):
        path = tmp_path / "list.csv"
        if data is not None:
            path.write_bytes(data)
        args = ["roster", "preview", str(path), *options]
        return CliRunner().invoke(cli.main, args, catch_exceptions=False)

    return run


def test_it_prints_utf8_csv_in_file_order_whatever_the_locale(tmp_path):
    path = tmp_path / "list.xlsx"
    path.write_bytes(lists.workbook(lists.canvas([("Hạ", "Lê", "007"), ("Al", "Fox", "")])))
    done = subprocess.run(
        [sys.executable, "-m", "quizapp", "roster", "preview", path],
        env={**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert done.stdout == "name,student_id\nHạ Lê,007\nAl Fox,\n".encode()
    assert b"Skipped line 6: A test student" in done.stderr


def test_a_guessed_order_is_reported_and_can_be_swapped(preview):
    assert "is a guess" in preview(b"Kim\tAva").stderr
    assert preview(b"Kim\tAva", "--swap").stdout == "name,student_id\nAva Kim,\n"


def test_a_formula_is_printed_as_text_and_read_back_as_it_was(preview):
    printed = preview(b"Name,ID\n=1+1,5").stdout
    assert printed == "name,student_id\n'=1+1,5\n"
    assert preview(printed.encode()).stdout == printed


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "Cannot read"),
        (b"Name,ID\n", "no students"),
        (b"Item,Price\nGlue,3\nTape,4", "No column has a heading"),
        (b"Name,ID\nAl Fox,5\nBo Li,5", "Lines 2 and 3"),
        (b"x" * 6_000_000, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_is_one_line_that_names_the_cause(preview, data, words):
    result = preview(data)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in line
