"""The limits of one run, and what the run has printed and used so far. The same on every system."""

import time

from . import scratch, wire

TICK = 0.01
"""Seconds between two looks at a running program."""
MAX_PROCESSES = 64
MAX_THREADS = 1024
ERRORS_KEPT = 32 * 1024
"""Bytes, from each end of standard error."""
MEGABYTE = 1 << 20
STACK_BYTES = 256 * MEGABYTE
"""A judge allows deep recursion. This is under its memory limits, so an endless one is a crash."""

_TICKS_PER_DISK_CHECK = 10
# Waiting for a busy processor is not the program's fault, but even that must end some time.
_STARVED_FACTOR, _STARVED_SECONDS = 30, 60


class Usage:
    """What all of a program's processes come to at one moment."""

    def __init__(self, processes: int, threads: int, cpu_seconds: float, megabytes: float) -> None:
        self.processes = processes
        self.threads = threads
        self.cpu_seconds = cpu_seconds
        self.megabytes = megabytes


class Watch:
    def __init__(self, setup: wire.Setup, limits: tuple[float, int, int]) -> None:
        self.setup = setup
        self.limits = limits
        self.max_seconds, self.max_megabytes, self.max_output = limits
        self.cpu_seconds = 0.0
        self.megabytes = 0.0
        self.breach: int | None = None
        """The first limit that was passed."""
        self.looks = 0
        self.started = self.looked = time.perf_counter()
        self._errors = bytearray()
        self._errors_cut = False
        self._idle = False
        self._idle_seconds = 0.0

    def add_errors(self, more: bytes) -> None:
        self._errors += more
        if len(self._errors) > 2 * ERRORS_KEPT:
            del self._errors[ERRORS_KEPT:-ERRORS_KEPT]
            self._errors_cut = True

    def look(self, usage: Usage, output_bytes: int, idle: bool) -> None:
        """Take in one look at the running program. It is idle if it has neither run nor wants to."""
        now = time.perf_counter()
        if idle and self._idle:  # one look alone may have caught a program that has just ended
            self._idle_seconds += now - self.looked
        self._idle = idle
        self.looked = now
        self.looks += 1
        if usage.processes > MAX_PROCESSES or usage.threads > MAX_THREADS:
            self._passed(wire.PROCESSES)
        self._measure(usage.cpu_seconds, usage.megabytes, output_bytes)
        if now - self.started > _STARVED_FACTOR * self.max_seconds + _STARVED_SECONDS:
            self._passed(wire.TIME)
        if self.looks % _TICKS_PER_DISK_CHECK == 0:
            self._check_disk()

    def outcome(self, status: int, output: bytes, cpu_seconds: float, megabytes: float = 0.0) -> wire.Outcome:
        """How the run ended, given the final figures."""
        seconds = self._measure(cpu_seconds, megabytes, len(output))
        if status or self.looks:
            self._check_disk()
        if self._errors_cut:
            self._errors[ERRORS_KEPT:ERRORS_KEPT] = b"\n...\n"
        kind = self.breach or (wire.CRASHED if status else wire.FINISHED)
        return wire.Outcome(
            kind, output[: self.max_output], bytes(self._errors), status, seconds, self.megabytes
        )

    def estimated_cpu_seconds(self) -> float:
        """For a run whose end cannot be measured: the last look, and up to a tick since."""
        return self.cpu_seconds + min(time.perf_counter() - self.looked, TICK)

    def _measure(self, cpu_seconds: float, megabytes: float, output_bytes: int) -> float:
        self.cpu_seconds = max(self.cpu_seconds, cpu_seconds)
        self.megabytes = max(self.megabytes, megabytes)
        seconds = min(self.cpu_seconds + self._idle_seconds, time.perf_counter() - self.started)
        if output_bytes > self.max_output:
            self._passed(wire.OUTPUT)
        if self.megabytes > self.max_megabytes:
            self._passed(wire.MEMORY)
        if seconds > self.max_seconds:
            self._passed(wire.TIME)
        return seconds

    def _check_disk(self) -> None:
        folders = {self.setup.folder: (), **self.setup.emptied}
        if any(scratch.holds(folder, self.setup.disk_bytes, kept) for folder, kept in folders.items()):
            self._passed(wire.OUTPUT)

    def _passed(self, limit: int) -> None:
        self.breach = self.breach or limit
