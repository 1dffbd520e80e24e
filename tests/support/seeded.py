"""The `quizapp` command, with a fixed seed and bots that wait for nobody."""

import sys

from quizapp import cli
from quizapp.live import bots, sessions

COMMAND = (sys.executable, "-m", __name__)

if __name__ == "__main__":
    sessions.new_seed = lambda: "fifty"
    bots.due_at = lambda ready_at: 0
    cli.main()
