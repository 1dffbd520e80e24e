"""A process's use of the processor and of memory, as Linux reports them."""

import os
import re
from contextlib import suppress
from pathlib import Path

_OWN, _WITH_ENDED_CHILDREN = slice(11, 13), slice(11, 15)


def cpu_seconds(pid: int, fields: slice = _OWN) -> float:
    ticks = _read(pid, "stat").rpartition(")")[2].split()[fields]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def family_cpu_seconds(pid: int) -> float:
    """Return the time of a process and its children, whether or not they have ended."""
    return cpu_seconds(pid, _WITH_ENDED_CHILDREN) + sum(map(cpu_seconds, _children(pid)))


def resident_mb(pid: int, peak: bool = False) -> float:
    found = re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", _read(pid, "status"))
    return int(found[1]) / 1024 if found else 0


def children_mb(pid: int) -> float:
    return sum(map(resident_mb, _children(pid)))


def _children(pid: int) -> list[int]:
    threads = (each.name for each in Path(f"/proc/{pid}/task").iterdir())
    return [int(child) for each in threads for child in _read(pid, f"task/{each}/children").split()]


def _read(pid: int, name: str) -> str:
    with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
        return Path(f"/proc/{pid}/{name}").read_text()
    return ""
