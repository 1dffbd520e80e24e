"""Making an app more quickly, for the tests that make many."""

from functools import cache, partial

from werkzeug.routing import Rule


def compile_routes_lazily():
    """Werkzeug compiles two functions that build each route's URL. Most are never called."""
    Rule._compile_builder = _compile_at_first_call


def _compile_at_first_call(rule, append_unknown=True, real=Rule._compile_builder):
    compiled = cache(partial(real, rule, append_unknown))
    return lambda *bound, **values: compiled()(*bound, **values)
