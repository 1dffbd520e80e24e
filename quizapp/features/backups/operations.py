"""Backups: one SQLite file, whichever database it came from. None of this needs a running app."""

from quizapp.features.backups.automatic import DAILY_COPIES, before_opening, keep_daily
from quizapp.features.backups.errors import BackupError
from quizapp.features.backups.restoring import restore
from quizapp.features.backups.taking import save

__all__ = ["DAILY_COPIES", "BackupError", "before_opening", "keep_daily", "restore", "save"]
