"""Work that is done in a process of its own."""

import contextvars
import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

from quizapp import subprocess_call


def test_the_result_comes_back_from_another_process_whatever_is_printed():
    assert subprocess_call.call("os:getpid") != os.getpid()
    assert subprocess_call.call("builtins:print", "noise") is None
    assert subprocess_call.call("builtins:sorted", {"ñ", "a"}) == ["a", "ñ"]


def test_a_failure_says_what_went_wrong():
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        subprocess_call.call("operator:truediv", 1, 0)


needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals.")


@pytest.fixture
def workers(monkeypatch):
    started, start = [], subprocess_call._start
    monkeypatch.setattr(
        subprocess_call, "_start", lambda f: started.append(start(f)) or started[-1]
    )
    return started


@pytest.mark.slow
@needs_signals
def test_a_worker_runs_at_low_priority():
    assert subprocess_call.call("os:nice", 0) == min(os.nice(0) + 10, 19)


@pytest.mark.slow
@needs_signals
def test_a_killed_worker_is_an_error():
    with pytest.raises(subprocess_call.WorkerError, match="status -9"):
        subprocess_call.call("signal:raise_signal", signal.SIGKILL)


@pytest.mark.slow
@needs_signals
def test_a_stopped_worker_is_killed_long_before_its_time_is_up(workers, monkeypatch):
    monkeypatch.setattr(subprocess_call, "MAX_SILENT_SECONDS", 0.3)
    with pytest.raises(subprocess_call.WorkerError, match="no sign of life"):
        subprocess_call.call("signal:raise_signal", signal.SIGSTOP)
    assert workers[0].returncode == -signal.SIGKILL


@pytest.mark.slow
def test_a_worker_that_takes_too_long_is_killed(workers):
    with pytest.raises(subprocess_call.WorkerError, match="took longer"):
        subprocess_call.call("time:sleep", 600, timeout=0.2)
    assert workers[0].returncode


@pytest.mark.slow
def test_a_busy_worker_sends_heartbeats_and_exits_once_nobody_hears_them():
    with subprocess_call._start("time:sleep") as worker:
        subprocess_call._write_all(worker.stdin, pickle.dumps((600,)))
        assert worker.stderr.read(1) == b"\0"
        worker.stderr.close()
        assert worker.wait(60) == 1


def test_a_cancelled_call_starts_no_worker(workers):
    context, cancelled = contextvars.copy_context(), threading.Event()
    context.run(subprocess_call.cancel_event.set, cancelled)
    cancelled.set()
    with pytest.raises(subprocess_call.CancelledError):
        context.run(subprocess_call.call, "os:getpid")
    assert workers == []


def test_a_server_that_has_its_boards_holds_neither_folium_nor_typst():
    script = (
        "import sys, quizapp.cli, quizapp.server; quizapp.core.assets.warm();"
        "print(sorted({'folium', 'numpy', 'typst', 'uvicorn'} & set(sys.modules)))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert loaded.stdout.strip() == "['uvicorn']", loaded.stderr
