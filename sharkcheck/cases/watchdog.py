"""Stopping Python code that runs away, on any system and in any thread."""

import ctypes
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import psutil

T = TypeVar("T")

POLL_SECONDS = 0.05
POLLS_BETWEEN_STOPS = 20
"""A stop is repeated, since Python drops an exception that lands in a finalizer or a collector's callback."""
WALL_FACTOR = 20
"""Work that waits uses no CPU, so it is also stopped after this many times its limit on the clock."""
MEMORY_MB = 1024


class Runaway(Exception):
    """The work was stopped. Its traceback shows where."""


def interrupt(thread: int, error: type[BaseException]) -> None:
    """Raise an exception in another thread, before its next bytecode."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))


def memory_mb() -> float:
    """Return the resident size of this process."""
    return psutil.Process().memory_info().rss / 2**20


@dataclass(eq=False)
class _Call:
    thread: int
    stop: type[BaseException]
    seconds: float
    cpu_start: float
    waited: float = 0
    """Counted in polls, so that the time for which a process is suspended is left out."""
    memory_start: float | None = None
    excess: str | None = None
    polls_in_excess: int = 0

    def update(self, memory: float) -> None:
        self.memory_start = self.memory_start or memory
        self.waited += POLL_SECONDS
        if self.excess:
            self.polls_in_excess += 1
        elif time.process_time() - self.cpu_start > self.seconds:
            self.excess = f"stopped after {self.seconds:g} s of CPU time"
        elif self.waited > self.seconds * WALL_FACTOR:
            self.excess = f"stopped after {self.seconds * WALL_FACTOR:g} s"
        elif memory - self.memory_start > MEMORY_MB:
            self.excess = f"stopped after taking {MEMORY_MB} MB"


class _Watchdog:
    """One thread for all calls, which ends when there are none."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._calls: set[_Call] = set()
        self._is_running = False

    def add(self, call: _Call) -> None:
        with self._lock:
            self._calls.add(call)
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._poll, name="watchdog", daemon=True).start()

    def discard(self, call: _Call) -> None:
        with self._lock:
            self._calls.discard(call)

    def _poll(self) -> None:
        while True:
            time.sleep(POLL_SECONDS)
            memory = memory_mb()
            with self._lock:
                if not self._calls:
                    self._is_running = False
                    return
                for call in self._calls:
                    call.update(memory)
                    if call.excess and call.polls_in_excess % POLLS_BETWEEN_STOPS == 0:
                        interrupt(call.thread, call.stop)


_WATCHDOG = _Watchdog()


def limited(work: Callable[[], T], seconds: float) -> T:
    """Return the result of `work`. Raise Runaway if it takes over `seconds` of CPU time, or too much memory.

    The work is interrupted between two bytecodes, so a single endless call into C is not stopped.
    """

    class Stop(BaseException):
        """One class for each call, so that calls can nest."""

    call = _Call(threading.get_ident(), Stop, seconds, time.process_time())
    try:
        try:
            _WATCHDOG.add(call)
            return work()
        finally:
            _WATCHDOG.discard(call)
    except Stop as stop:
        _WATCHDOG.discard(call)  # the stop may have come in the first `discard`
        raise Runaway(call.excess).with_traceback(stop.__traceback__) from None
