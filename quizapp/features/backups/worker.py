"""Running a backup's long steps in other processes, which give way to the server's answers."""

import threading
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from quizapp import subprocess_call

Result = TypeVar("Result")


class Run(Protocol):
    def __call__(self, step: Callable[..., Result], *arguments: object) -> Result: ...


def in_this_process(step: Callable[..., Result], *arguments: object) -> Result:
    return step(*arguments)


def in_workers(stop: threading.Event) -> Run:
    """Return a way to run each step in a process of its own, which is killed once `stop` is set."""

    def run(step: Callable[..., Result], *arguments: object) -> Result:
        result: Result
        token = subprocess_call.cancel_event.set(stop)
        try:
            result, error = subprocess_call.call(
                f"{__name__}:attempt", step, *arguments, timeout=None
            )
        except subprocess_call.WorkerError as failure:
            raise ChildProcessError(0, "its worker was stopped") from failure
        finally:
            subprocess_call.cancel_event.reset(token)
        if error:
            raise error
        return result

    return run


def attempt(step: Callable[..., object], *arguments: object) -> tuple[Any, Exception | None]:
    """Return a step's result and its error, so that the server can tell a full disk from damage."""
    try:
        return step(*arguments), None
    except Exception as error:
        return None, error
