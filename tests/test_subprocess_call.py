"""Work that is done in a process of its own."""

import os
import subprocess
import sys

import pytest

from quizapp import subprocess_call


def test_the_result_comes_back_from_another_process_whatever_is_printed():
    assert subprocess_call.call("os:getpid") != os.getpid()
    assert subprocess_call.call("builtins:print", "noise") is None
    assert subprocess_call.call("builtins:sorted", {"ñ", "a"}) == ["a", "ñ"]


def test_a_failure_says_what_went_wrong():
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        subprocess_call.call("operator:truediv", 1, 0)


def test_a_server_that_has_its_boards_holds_neither_folium_nor_typst():
    script = (
        "import sys, quizapp.cli, quizapp.server; quizapp.core.assets.warm();"
        "print(sorted({'folium', 'numpy', 'typst', 'uvicorn'} & set(sys.modules)))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert loaded.stdout.strip() == "['uvicorn']", loaded.stderr
