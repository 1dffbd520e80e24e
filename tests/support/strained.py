"""The seeded `quizapp` command, with nothing to hide a fault behind.

A seat's stream has no heartbeat. With STALL_SECONDS, a client that stops reading fills its buffers
at once, and is waited for that long.
"""

import os
import runpy
import socket
import sys

from quizapp import server
from quizapp.live.transport import connections, stream

COMMAND = (sys.executable, "-m", __name__)


def _listen_with_small_buffers(host, port, listen=server.listen):
    listener = listen(host, port)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    return listener


if __name__ == "__main__":
    stream._SEAT_BEAT_SECONDS = 3600
    if patience := os.environ.get("STALL_SECONDS"):
        connections.STALL_SECONDS = float(patience)
        server.listen = _listen_with_small_buffers
    runpy.run_module("tests.support.seeded", run_name="__main__")
