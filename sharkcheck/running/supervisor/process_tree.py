"""The tree of processes below the supervisor, on Linux.

The supervisor adopts orphans, so neither a new session nor a double fork gets a process out of the tree.
"""

import os
import signal
import sys

from .monitor import MEGABYTE, Usage

assert sys.platform == "linux"

try:
    import ctypes

    _prctl = ctypes.CDLL(None).prctl
except ImportError:  # a Python built without libffi; in the sandbox, orphans are adopted all the same
    _prctl = None  # type: ignore[assignment]

_SET_DUMPABLE, _SET_CHILD_SUBREAPER = 4, 36
_STATE, _PARENT, _TIMES, _THREADS, _PAGES = 0, 1, slice(11, 15), 17, 21  # of /proc/PID/stat, after the name
_CLOCK_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE_MEGABYTES = os.sysconf("SC_PAGE_SIZE") / MEGABYTE


def adopt_orphans() -> None:
    """Make this process the parent of its descendants' orphans. It stays so after an exec."""
    if _prctl is not None:
        _prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def forbid_tracing() -> None:
    """Hide this process's memory and descriptors from other processes of the same user."""
    if _prctl is not None:
        _prctl(_SET_DUMPABLE, 0, 0, 0, 0)


def peak_megabytes(pid: int) -> float:
    _, found, rest = _read(f"/proc/{pid}/status").partition(b"VmHWM:")
    return int(rest.split()[0]) / 1024 if found else 0.0


class ProcessTree:
    def __init__(self) -> None:
        self._supervisor = os.getpid()
        self._unrelated: set[int] = set()

    def members(self) -> dict[int, list[bytes]]:
        """Return the fields of /proc/PID/stat for each descendant of the supervisor."""
        present = {int(name) for name in os.listdir("/proc") if name.isdigit()}
        self._unrelated &= present
        others = {pid: stat for pid in present - self._unrelated if (stat := _stat(f"/proc/{pid}"))}
        children: dict[int, list[int]] = {}
        for pid, stat in others.items():
            children.setdefault(int(stat[_PARENT]), []).append(pid)
        members = _descendants(children, [self._supervisor])
        # One whose parent has just gone is neither: the next sample will find it adopted.
        self._unrelated.update(_descendants(children, [0, *self._unrelated]))
        return {pid: others[pid] for pid in members}

    def usage(self) -> Usage:
        stats = self.members().values()
        return Usage(
            processes=len(stats),
            threads=sum(int(stat[_THREADS]) for stat in stats),
            cpu_seconds=sum(int(ticks) for stat in stats for ticks in stat[_TIMES]) / _CLOCK_TICKS,
            megabytes=sum(int(stat[_PAGES]) for stat in stats) * _PAGE_MEGABYTES,
        )

    def wants_to_run(self) -> bool:
        """Return whether any thread is running, or waiting for a processor or the disk."""
        return any(_has_busy_thread(pid) for pid in self.members())

    def end(self) -> None:
        """Kill every member, and wait until none is left."""
        try:
            while True:
                if os.waitpid(-1, os.WNOHANG)[0] == 0:
                    self._kill_all()
                    os.waitpid(-1, 0)
        except ChildProcessError:
            return

    def _kill_all(self) -> None:
        if self._supervisor == 1:
            # In the sandbox, -1 means all its other processes at once, so none escapes by forking.
            _kill(-1)
            return
        self._unrelated.clear()
        for pid in self.members():
            _kill(-pid)  # the group that it leads, if any
            _kill(pid)


def _descendants(children: dict[int, list[int]], roots: list[int]) -> list[int]:
    """Return the descendants of `roots`, and remove them from `children`."""
    found = []
    while roots:
        more = children.pop(roots.pop(), [])
        found += more
        roots += more
    return found


def _has_busy_thread(pid: int) -> bool:
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return False
    stats = (_stat(f"/proc/{pid}/task/{thread}") for thread in threads)
    return any(stat and stat[_STATE] in b"RD" for stat in stats)  # runnable, or waiting for the disk


def _kill(pid: int) -> None:
    try:
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        return


def _stat(folder: str) -> list[bytes]:
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    """Return a file of /proc, or nothing if its process has gone."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(4096)
    except OSError:
        return b""
