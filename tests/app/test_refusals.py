"""Every refusal that the source can raise has words, with the values that they need."""

import ast
import re
from pathlib import Path

import pytest
from sqlalchemy.exc import OperationalError

import quizapp
from quizapp.core import errors
from quizapp.core.i18n.refusals import MESSAGES, word
from quizapp.features.accounts import operations as teachers
from quizapp.lessons.interface import Refusal

# Where a code is chosen in one place and raised in another.
CODE_FUNCTIONS = re.compile(r"why_not_asked|\w+_refusal")
CODE_ARGUMENTS = {"wrong": set(), "locked": {"minutes"}}
FILE_FORMAT_CODES = re.compile(r'(?:: |return )"(file_\w+)"')


def texts(node):
    if isinstance(node, ast.IfExp):
        return texts(node.body) | texts(node.orelse)
    if isinstance(node, ast.BoolOp):
        return set().union(*map(texts, node.values))
    return {node.value} if isinstance(node, ast.Constant) and node.value else set()


def raised_in(path):
    """Each code in a file, with the names of the values that come with it."""
    source = path.read_text(encoding="utf-8")
    if path.parent.name == "table_reader":
        yield from ((code, set()) for code in FILE_FORMAT_CODES.findall(source))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and CODE_FUNCTIONS.fullmatch(node.name):
            returns = (found for found in ast.walk(node) if isinstance(found, ast.Return))
            yield from ((code, set()) for found in returns for code in texts(found.value))
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Refusal"):
            yield from ((code, {k.arg for k in node.keywords}) for code in texts(node.args[0]))
        elif isinstance(node, ast.ClassDef) and "Refusal" in map(ast.unparse, node.bases):
            codes = re.findall(r"__init__\('(\w+)'\)", ast.unparse(node))
            yield from ((code, set()) for code in codes)
        elif isinstance(node, ast.keyword) and node.arg in CODE_ARGUMENTS:
            yield from ((code, CODE_ARGUMENTS[node.arg]) for code in texts(node.value))


@pytest.fixture(scope="module")
def raised():
    package = Path(quizapp.__file__).parent
    found = [pair for path in package.rglob("*.py") for pair in raised_in(path)]
    by_status = [*errors._CODES.values(), "bad_request", "page_expired"]
    return found + [(code, set()) for code in by_status]


def test_every_refusal_is_worded_with_the_values_that_it_is_raised_with(app, raised):
    assert {code for code, _ in raised} - set(MESSAGES) == set()
    with app.test_request_context():
        for code, values in raised:
            assert "%" not in word(Refusal(code, **dict.fromkeys(values, 3))), code


def test_no_words_are_kept_for_a_refusal_that_is_never_raised(raised):
    assert set(MESSAGES) - {code for code, _ in raised} == set()


def test_a_failing_database_is_reported_as_something_to_try_again(
    site, monkeypatch, chosen_postgres
):
    def fail():
        raise OperationalError("SELECT", None, OSError("database or disk is full"))

    monkeypatch.setattr(teachers, "any_exist", fail)
    response = site.browser().call("GET", "/healthz")
    expected = "database_away" if chosen_postgres else "not_stored"
    assert (response.status_code, response.json()["code"]) == (503, expected)


def test_a_fault_on_the_server_shows_words_and_no_details(app, monkeypatch):
    def fail():
        raise RuntimeError("a private detail")

    monkeypatch.setattr(teachers, "any_exist", fail)
    response = app.test_client().get("/healthz")
    assert response.status_code == 500
    assert MESSAGES["broken"] in response.text
    assert "private" not in response.text
