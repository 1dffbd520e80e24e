"""The seeded `quizapp` command, whose clock is set by a file.

An empty file moves it a day ahead. One that holds a date moves it to that day.
"""

import os
import runpy
import sys
import time
from datetime import date, datetime
from pathlib import Path
from types import SimpleNamespace

from quizapp.core import clock
from tests.support import seeded

COMMAND = (sys.executable, "-m", __name__)
VARIABLE = "TOMORROW_FILE"
_DAY = 24 * 3600


def _days_ahead(file, today):
    if not file.exists():
        return 0
    day = file.read_text()
    return (date.fromisoformat(day) - today).days if day else 1


if __name__ == "__main__":
    flag = Path(os.environ[VARIABLE])
    now = datetime.now().astimezone()
    to_noon = (now.replace(hour=12) - now).total_seconds()  # So that no test runs into midnight.
    clock.time = SimpleNamespace(
        time=lambda: time.time() + to_noon + _DAY * _days_ahead(flag, now.date())
    )
    runpy.run_path(seeded.__file__, run_name="__main__")
