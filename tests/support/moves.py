"""Making a move with no request."""

from quizapp.core.database import db, write_transaction
from quizapp.core.models import Match
from quizapp.lessons.interface import Refusal
from quizapp.live import play


def submit_move(match_id, move, seq):
    """Return the move's receipt once it is committed, or raise its refusal."""
    with write_transaction():
        result = play.attempt(db.session.get_one(Match, match_id), move, seq)
        if isinstance(result, Refusal):
            raise result
    return result
