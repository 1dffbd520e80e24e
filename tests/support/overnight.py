"""The seeded `quizapp` command, whose clock jumps a day ahead once a certain file exists."""

import os
import runpy
import sys
import time
from datetime import datetime
from types import SimpleNamespace

from quizapp.core import clock
from tests.support import seeded

COMMAND = (sys.executable, "-m", __name__)
VARIABLE = "TOMORROW_FILE"
_DAY = 24 * 3600

if __name__ == "__main__":
    flag = os.environ[VARIABLE]
    now = datetime.now().astimezone()
    to_noon = (now.replace(hour=12) - now).total_seconds()  # So that no test runs into midnight.
    clock.time = SimpleNamespace(
        time=lambda: time.time() + to_noon + _DAY * os.access(flag, os.F_OK)
    )
    runpy.run_path(seeded.__file__, run_name="__main__")
