"""A session's kind is looked up, and never worked out from its other columns."""

import re

import pytest

from quizapp.paths import PACKAGE

INFERENCE = re.compile(
    r"""
      \.lesson\ (not\ )?in\ ([\w.]*[A-Z]|[(\[{]) | \.lesson\.(in_|not_in) | \.lesson\ [=!]=\ ["']
    | \.(owner_id|due_at)(\ is\b|\.is_) | (owner_id|due_at)=None
    | \b(if|not|and|or)\ [\w.]+\.(owner_id|due_at)\b(?!\ [=!<>])
    | \.reveal\ [=!]=\ ""
    | \.kind\.key\b
    """,
    re.VERBOSE,
)


@pytest.mark.parametrize(
    "line",
    [
        "return session.lesson in GAMES",
        "query.where(ClassSession.lesson.not_in(SOLOS))",
        'if session.lesson == "practice":',
        "own = match.session.owner_id is not None",
        "filter_by(owner_id=None)",
        "{% if not lesson_session.owner_id %}",
        "query.where(ClassSession.due_at.is_not(None))",
        'query.where(ClassSession.reveal != "")',
        '{% if found.kind.key == "paper" %}',
    ],
)
def test_the_ways_to_infer_a_kind_are_recognized(line):
    assert INFERENCE.search(line)


def test_no_module_or_template_infers_a_kind():
    files = [path for ending in ("py", "html", "txt") for path in PACKAGE.rglob(f"*.{ending}")]
    files.remove(PACKAGE / "core" / "models" / "sessions.py")
    lines = (line for path in files for line in path.read_text("utf-8").splitlines())
    assert list(filter(INFERENCE.search, lines)) == []
