"""Enforcing the limits of one run, in the same way on every system.

A backend samples the program's processes at every tick. The monitor adds up the samples, and records the
first limit that is exceeded. A run's time is its processor time plus its sleep, so a busy machine is never
held against it.
"""

import time

from . import protocol, scratch

TICK = 0.01
"""Seconds between two samples of a running program."""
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
    """The totals of a program's processes at one moment."""

    def __init__(self, processes: int, threads: int, cpu_seconds: float, megabytes: float) -> None:
        self.processes = processes
        self.threads = threads
        self.cpu_seconds = cpu_seconds
        self.megabytes = megabytes


class Monitor:
    """What one run has used so far, and whether that is over a limit."""

    def __init__(self, setup: protocol.Setup, limits: tuple[float, int, int]) -> None:
        self.setup = setup
        self.limits = limits
        self.max_seconds, self.max_megabytes, self.max_output = limits
        self.cpu_seconds = 0.0
        self.megabytes = 0.0
        self.exceeded: int | None = None
        """The first limit that was exceeded."""
        self.samples = 0
        self.started = self.sampled_at = time.perf_counter()
        self._errors = bytearray()
        self._errors_cut = False
        self._idle = False
        self._idle_seconds = 0.0

    def add_errors(self, more: bytes) -> None:
        self._errors += more
        if len(self._errors) > 2 * ERRORS_KEPT:
            del self._errors[ERRORS_KEPT:-ERRORS_KEPT]
            self._errors_cut = True

    def sample(self, usage: Usage, output_bytes: int, idle: bool) -> None:
        """Record one sample of the running program. It is `idle` if it has neither run nor wants to."""
        now = time.perf_counter()
        if idle and self._idle:  # one sample alone may have caught a program that has just ended
            self._idle_seconds += now - self.sampled_at
        self._idle = idle
        self.sampled_at = now
        self.samples += 1
        if usage.processes > MAX_PROCESSES or usage.threads > MAX_THREADS:
            self._exceed(protocol.PROCESSES)
        self._measure(usage.cpu_seconds, usage.megabytes, output_bytes)
        if now - self.started > _STARVED_FACTOR * self.max_seconds + _STARVED_SECONDS:
            self._exceed(protocol.TIME)
        if self.samples % _TICKS_PER_DISK_CHECK == 0:
            self._check_disk()

    def reply(self, status: int, output: bytes, cpu_seconds: float, megabytes: float = 0.0) -> protocol.Reply:
        """Return how the run ended, given the final figures."""
        seconds = self._measure(cpu_seconds, megabytes, len(output))
        if status or self.samples:
            self._check_disk()
        if self._errors_cut:
            self._errors[ERRORS_KEPT:ERRORS_KEPT] = b"\n...\n"
        kind = self.exceeded or (protocol.CRASHED if status else protocol.FINISHED)
        return protocol.Reply(
            kind, output[: self.max_output], bytes(self._errors), status, seconds, self.megabytes
        )

    def estimated_cpu_seconds(self) -> float:
        """Return the time at the last sample plus up to a tick, for a run whose end cannot be measured."""
        return self.cpu_seconds + min(time.perf_counter() - self.sampled_at, TICK)

    def _measure(self, cpu_seconds: float, megabytes: float, output_bytes: int) -> float:
        self.cpu_seconds = max(self.cpu_seconds, cpu_seconds)
        self.megabytes = max(self.megabytes, megabytes)
        seconds = min(self.cpu_seconds + self._idle_seconds, time.perf_counter() - self.started)
        if output_bytes > self.max_output:
            self._exceed(protocol.OUTPUT)
        if self.megabytes > self.max_megabytes:
            self._exceed(protocol.MEMORY)
        if seconds > self.max_seconds:
            self._exceed(protocol.TIME)
        return seconds

    def _check_disk(self) -> None:
        folders = {self.setup.folder: (), **self.setup.emptied}
        if any(scratch.holds(folder, self.setup.disk_bytes, kept) for folder, kept in folders.items()):
            self._exceed(protocol.OUTPUT)

    def _exceed(self, limit: int) -> None:
        self.exceeded = self.exceeded or limit
