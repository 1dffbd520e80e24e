"""Tools that some tests need and some machines lack."""

import os

import pytest


def in_ci():
    return os.environ.get("CI") == "true"


def unavailable(reason):
    """Skip the test, except in CI, where every test must run."""
    (pytest.fail if in_ci() else pytest.skip)(reason)
