"""Deletions and merges that stop, as they do when the server is killed."""

from contextlib import contextmanager

import pytest

from quizapp.core.database import db
from quizapp.features.merging import operations as merging
from quizapp.features.privacy import purging, turns


@contextmanager
def killed_after_hiding():
    """Let a deletion or a merge make only its first transaction."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turns, "take", lambda *_: None)
        patch.setattr(turns, "is_serving", lambda: True)
        yield


def restarts():
    """Finish what is left, starting afresh after each shortest turn. Yield between them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turns, "_TURN_SECONDS", 0)
        while work := [*merging.unfinished(), *purging.unfinished()]:
            next(work[0])
            db.session.rollback()
            yield
