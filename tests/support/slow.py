"""Recognizing the tests that need a browser, a server's process or PostgreSQL."""

import inspect
from functools import cache
from types import CodeType

from tests.support.server import Server

QUICK_LESSON = "test_name_the_capital_typed_with_picture_secrets_and_remarking"
"""The one browser test that is among the quick tests."""


def is_slow(item):
    if item.name == QUICK_LESSON:
        return False
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    fixtures = [found[-1].func for found in item._fixtureinfo.name2fixturedefs.values()]
    return (
        item.path.parent.name == "browser"
        or not {"browser", "postgres"}.isdisjoint(item.fixturenames)
        or any(isinstance(value, str) and value == "postgresql" for value in parameters)
        or any(map(_starts_a_server, (item.function, *fixtures)))
    )


@cache
def _starts_a_server(function):
    """Whether its own code names `Server`."""
    function = inspect.unwrap(function)
    return any(function.__globals__.get(name) is Server for name in _names(function.__code__))


def _names(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
