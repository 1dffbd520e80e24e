"""Recognizing the tests that need a browser, another process or PostgreSQL."""

import inspect
import subprocess
from functools import cache
from types import CodeType

import pytest

from tests.support.server import Server

QUICK_LESSON = "test_a_first_lesson_from_the_set_up_link_to_the_score_sheet"
"""The one browser test that is among the quick tests."""
_LONGEST = (
    *("tests/releases/test_stored_data", "tests/app/test_bad_input", "tests/browser/test_teacher_"),
    *("tests/browser/", "tests/marks_model/", "tests/server/", "tests/test_choosing"),
    *("tests/benchmarks/", "tests/releases/", "tests/app/", "tests/cli/"),
)


def sampled(values, every):
    """Return parameters for a long sweep, of which one in `every` is quick and the rest slow."""
    rows = (value if type(value) is tuple else (value,) for value in values)
    return [
        pytest.param(*row, marks=pytest.mark.slow if place % every else ())
        for place, row in enumerate(rows)
    ]


def longest_first(item):
    """A sort key. A worker takes a whole file, so a long one at the end would leave cores idle."""
    return next(
        (n for n, path in enumerate(_LONGEST) if item.nodeid.startswith(path)), len(_LONGEST)
    )


def is_slow(item):
    if item.name == QUICK_LESSON:
        return False
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    fixtures = [found[-1].func for found in item._fixtureinfo.name2fixturedefs.values()]
    return (
        item.path.parent.name == "browser"
        or not {"browser", "postgres"}.isdisjoint(item.fixturenames)
        or any(isinstance(value, str) and value == "postgresql" for value in parameters)
        or any(map(_starts_a_process, (item.function, *fixtures)))
    )


@cache
def _starts_a_process(function):
    """Whether it names `Server` or `subprocess`, or a function of its module that does."""
    todo, seen = [inspect.unwrap(function)], set()
    while todo:
        seen.add(function := todo.pop())
        named = [function.__globals__.get(name) for name in _names(function.__code__)]
        if any(found is Server or found is subprocess for found in named):
            return True
        helpers = (inspect.unwrap(found) for found in named if inspect.isfunction(found))
        todo += [h for h in helpers if h.__module__ == function.__module__ and h not in seen]
    return False


def _names(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
