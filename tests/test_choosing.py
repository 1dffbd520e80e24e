"""Which tests each command runs."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.slow import QUICK_LESSON

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SOME_OF_EACH = "tests/browser tests/cli tests/core/test_database.py tests/geography"
"""It takes a quarter of a minute to collect them all."""


def collected(*args):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-n0", *args]
    command += ["-o", f"testpaths={SOME_OF_EACH}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return {line for line in done.stdout.splitlines() if line.startswith("tests/")}


@pytest.fixture(scope="module")
def quick():
    return collected()


@pytest.fixture(scope="module")
def slow():
    return collected("--all", "-m", "slow")


def test_ci_runs_every_test_and_repeats_only_those_that_move_to_postgresql(quick, slow):
    last_line = (ROOT / ".ci/run").read_text("utf-8").splitlines()[-1]
    second = collected(*shlex.split(last_line.removeprefix("python3 run.py test")))
    assert quick | second == collected("--all")
    assert second - quick == slow
    files = {name.partition("::")[0] for name in quick & second}
    assert files == {"tests/core/test_database.py"}
    assert not any("the_models_schema" in name for name in second)  # It is `sqlite_only`.


def test_one_browser_lesson_is_quick(quick):
    in_a_browser = [name for name in quick if name.startswith("tests/browser/")]
    assert [name.partition("::")[2] for name in in_a_browser] == [QUICK_LESSON]


def test_a_file_is_split_by_what_each_test_needs(quick, slow):
    backups = "tests/cli/test_backups.py::"
    restored = f"{backups}test_everything_comes_back_and_goes_out_again_with_no_id_used_twice"
    assert f"{restored}[sqlite]" in quick
    assert f"{restored}[postgresql]" in slow
    assert f"{backups}test_a_backup_of_postgresql_shows_one_moment" in slow
    assert "tests/cli/test_serve.py::test_the_server_is_healthy_once_it_has_greeted" in slow


@pytest.mark.parametrize("args", [["tests/browser/test_guide.py"], ["-k", "under_220_kb"]])
def test_a_slow_test_runs_when_it_is_asked_for(slow, args):
    assert set() < collected(*args) <= slow
