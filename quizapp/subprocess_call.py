"""Calling a function in a process of its own, whose memory then goes back to the system.

Not multiprocessing, whose workers would each import the whole app.
"""

import math
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from pkgutil import resolve_name
from typing import IO, Any

MAX_SECONDS: float = 300
"""Enough for the largest class's score sheet on a slow laptop that is also running a lesson."""
MAX_SILENT_SECONDS: float = 30
"""A worker sends a heartbeat every second, so one that is stopped need not use up its time."""
_CHECK_SECONDS = 0.1
_HEARTBEAT = b"\0"

cancel_event = ContextVar[threading.Event | None]("cancel_event", default=None)
"""Once this event is set, a call in its context kills its worker and raises `CancelledError`."""

# A class's answers come first. Elsewhere, a worker lowers its own priority.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _CREATION_FLAGS = 0


class WorkerError(RuntimeError):
    """The worker could not start, failed, was killed, stopped, or took too long."""


class CancelledError(WorkerError):
    """Nobody wants the result any more."""


def call(function: str, *arguments: object, timeout: float | None = MAX_SECONDS) -> Any:
    """Run `function` and return its result. It is named `module:name`, to spare an import.

    With no `timeout`, the worker may run for as long as its heartbeat comes.
    """
    _raise_if_cancelled()
    request, stderr = pickle.dumps(arguments), list[bytes]()
    with _start(function) as worker, ThreadPoolExecutor(3, "worker-pipe") as pipes:
        try:
            pipes.submit(_write_all, worker.stdin, request)
            pipes.submit(_read_as_it_comes, worker.stderr, stderr)
            reply = pipes.submit(worker.stdout.read)
            _wait(function, worker, stderr, timeout or math.inf)
        finally:
            worker.kill()  # Which also ends the threads on its pipes.
    if worker.returncode:
        said = b"".join(stderr).replace(_HEARTBEAT, b"").decode(errors="replace")
        raise WorkerError(f"{function} failed with status {worker.returncode}. {said}".strip())
    return pickle.loads(reply.result())


def _start(function: str) -> Any:
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, function],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            creationflags=_CREATION_FLAGS,
        )
    except OSError as error:
        raise WorkerError(f"{function} could not start. {error}") from error


def _write_all(pipe: IO[bytes], data: bytes) -> None:
    with suppress(OSError), pipe:  # The worker's exit status tells of a broken pipe.
        pipe.write(data)


def _read_as_it_comes(pipe: IO[bytes], chunks: list[bytes]) -> None:
    while chunk := os.read(pipe.fileno(), 4096):
        chunks.append(chunk)


def _wait(
    function: str, worker: subprocess.Popen[bytes], stderr: list[bytes], limit: float
) -> None:
    """Wait for a worker to exit. Time is counted in checks, so a laptop's sleep costs it none."""
    waited, last_heard, chunks = 0.0, 0.0, 0
    while waited < limit:
        with suppress(subprocess.TimeoutExpired):
            worker.wait(_CHECK_SECONDS)
            return
        _raise_if_cancelled()
        waited += _CHECK_SECONDS
        if len(stderr) > chunks:
            last_heard, chunks = waited, len(stderr)
        elif waited - last_heard >= MAX_SILENT_SECONDS:
            raise WorkerError(f"{function} gave no sign of life for {MAX_SILENT_SECONDS} s.")
    raise WorkerError(f"{function} took longer than {limit} s.")


def _raise_if_cancelled() -> None:
    if (event := cancel_event.get()) and event.is_set():
        raise CancelledError


def _send_heartbeats() -> None:
    """Tell the server that this worker is running, and exit if the server is gone."""
    with suppress(OSError):
        while True:
            os.write(2, _HEARTBEAT)
            time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_send_heartbeats, daemon=True).start()
    reply, sys.stdout = sys.stdout.buffer, sys.stderr
    pickle.dump(resolve_name(sys.argv[1])(*pickle.load(sys.stdin.buffer)), reply)
