"""Calling a function in a process of its own, whose memory then goes back to the system.

Not multiprocessing, whose workers would each import the whole app.
"""

import os
import pickle
import subprocess
import sys
from pkgutil import resolve_name
from typing import Any


def call(function: str, *arguments: object) -> Any:
    """Run `function` and return its result. It is named `module:name`, to spare an import."""
    worker = subprocess.run(
        [sys.executable, "-P", "-m", __name__, function],
        input=pickle.dumps(arguments),
        capture_output=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
    )
    if worker.returncode:
        raise RuntimeError(f"{function} failed: {worker.stderr.decode(errors='replace')}")
    return pickle.loads(worker.stdout)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # A class's answers come first.
    reply, sys.stdout = sys.stdout.buffer, sys.stderr
    pickle.dump(resolve_name(sys.argv[1])(*pickle.load(sys.stdin.buffer)), reply)
