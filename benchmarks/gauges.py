"""A process's use of the processor and of memory, as Linux reports them."""

import os
import re
from contextlib import suppress
from pathlib import Path


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid, peak=False):
    status = Path(f"/proc/{pid}/status").read_text()
    found = re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)
    return int(found[1]) / 1024 if found else 0


def children_mb(pid):
    total = 0
    for thread in Path(f"/proc/{pid}/task").iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
            total += sum(map(resident_mb, (thread / "children").read_text().split()))
    return total
