"""A new process for each input, on any system that psutil knows. Windows and macOS use this."""

import contextlib
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from typing import IO

import psutil

from . import windows, wire
from .serve import Host
from .watch import MEGABYTE, TICK, Usage, Watch

_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_GONE = (psutil.STATUS_ZOMBIE, psutil.STATUS_DEAD)
_STILL_SECONDS = 0.2  # a program that has had no processor for so long is asleep, not waiting its turn


class PortableHost(Host):
    def __init__(self, setup: wire.Setup) -> None:
        super().__init__(setup)
        _prepare_inheritance()
        self._messages: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        """Not every system can ask whether a pipe has something to read."""
        try:
            while True:
                self._messages.put(wire.receive())
        except EOFError:
            self._messages.put(None)

    def receive(self) -> bytes:
        if (message := self._messages.get()) is None:
            raise EOFError
        return message

    def interrupted(self) -> bool:
        return not self._messages.empty()

    def close(self) -> None:
        """No process is left between runs."""

    def run(self, text: bytes, watch: Watch) -> wire.Outcome:
        family = _Family(self.setup.scratch)
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile("a+b", buffering=0) as output:
            source.write(text)
            source.seek(0)
            try:
                process = self._start(source, output)
            except OSError as error:
                return wire.Outcome(wire.CANNOT_START, status=error.errno or 0)
            watch.started = watch.looked = time.perf_counter()  # a virus scanner may have held up the start
            family.add(process.pid)
            cpu_seconds = self._attend(process, family, output, watch)
            output.seek(0)
            return watch.outcome(process.returncode, output.read(watch.max_output + 1), cpu_seconds)

    def _start(self, source: IO[bytes], output: IO[bytes]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self.setup.command,
            bufsize=0,
            stdin=source,
            stdout=output,
            stderr=subprocess.PIPE,
            cwd=self.setup.folder,
            env=self.setup.environment,
            start_new_session=True,
        )

    def _attend(
        self, process: subprocess.Popen[bytes], family: "_Family", output: IO[bytes], watch: Watch
    ) -> float:
        """Wait until the program ends or passes a limit, and end the rest. Returns its processor time."""
        reader = _thread(lambda: _read_errors(process, watch))
        waiter = _thread(process.wait)
        last_ran = watch.started
        try:
            waiter.join(TICK)
            while waiter.is_alive() and not watch.breach:
                began = time.perf_counter()
                usage = family.usage()
                if usage.cpu_seconds > watch.cpu_seconds or family.wants_to_run:
                    last_ran = time.perf_counter()
                idle = time.perf_counter() - last_ran > _STILL_SECONDS
                watch.look(usage, os.fstat(output.fileno()).st_size, idle)
                self.tick(watch)
                # Where a look is costly, looking less often leaves the processor to the program.
                waiter.join(min(max(TICK, 4 * (watch.looked - began)), 10 * TICK))
            return watch.estimated_cpu_seconds()
        finally:
            family.end()
            process.kill()
            waiter.join()
            reader.join(1)  # a process that slipped away may hold the pipe open


class _Family:
    """The processes of one run.

    On Windows they are those of the keeper's job. Elsewhere they are new ones that are in the run's session,
    have a parent among them, or bear its scratch folder.
    """

    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        self._seen = set(psutil.pids())
        self._members: dict[int, psutil.Process] = {}
        self._cpu_seconds: dict[int, float] = {}
        self._leader = 0
        self.wants_to_run = False
        """Whether a member was running, or waiting for a processor, at the last `usage`."""

    def add(self, leader: int) -> None:
        self._leader = leader
        with contextlib.suppress(psutil.Error):
            self._members[leader] = psutil.Process(leader)

    def usage(self) -> Usage:
        living = self._living()
        activities = _activities(living)
        self.wants_to_run = any(each.runnable for each in activities.values())
        self._cpu_seconds |= {pid: each.cpu_seconds for pid, each in activities.items()}
        threads = sum(each.threads for each in activities.values())
        usage = Usage(len(activities), threads, sum(self._cpu_seconds.values()), 0.0)
        for member in living:
            with contextlib.suppress(psutil.Error):
                memory = member.memory_info()
                usage.megabytes += getattr(memory, "peak_wset", memory.rss) / MEGABYTE
        return usage

    def end(self) -> None:
        deadline = time.monotonic() + 2
        while (living := self._living()) and time.monotonic() < deadline:
            for member in living:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            time.sleep(TICK / 10)

    def _living(self) -> list[psutil.Process]:
        if sys.platform == "win32":
            present = windows.descendants()
            self._admit(present - self._members.keys())
            self._members = {pid: each for pid, each in self._members.items() if pid in present}
        else:
            present = set(psutil.pids())
            self._admit(present - self._seen)
            self._seen = present
            self._members = {pid: each for pid, each in self._members.items() if _status(each) not in _GONE}
        return list(self._members.values())

    def _admit(self, pids: set[int]) -> None:
        for pid in sorted(pids):
            with contextlib.suppress(psutil.Error, OSError):
                if self._belongs(process := psutil.Process(pid)):
                    self._members[pid] = process

    def _belongs(self, process: psutil.Process) -> bool:
        if sys.platform == "win32" or os.getsid(process.pid) == self._leader:
            return True
        return (
            process.ppid() in self._members
            or process.environ().get("TMPDIR") == self._scratch
            or process.cwd() == self._scratch
        )


def _activities(processes: list[psutil.Process]) -> dict[int, windows.Activity]:
    if sys.platform == "win32":
        return dict(windows.activities(windows.process_table(), {process.pid for process in processes}))
    activities = {}
    for process in processes:
        with contextlib.suppress(psutil.Error), process.oneshot():
            times, runnable = process.cpu_times(), process.status() in _BUSY
            activities[process.pid] = windows.Activity(
                process.num_threads(), times.user + times.system, runnable
            )
    return activities


def _status(process: psutil.Process) -> str:
    try:
        return process.status() if process.is_running() else psutil.STATUS_DEAD
    except psutil.Error:
        return psutil.STATUS_DEAD


def _prepare_inheritance() -> None:
    if sys.platform == "win32":
        import msvcrt

        windows.join_a_job()
        # A crash must end the program, not open a dialog that waits for a click.
        msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _read_errors(process: subprocess.Popen[bytes], watch: Watch) -> None:
    assert process.stderr is not None
    with process.stderr as pipe:
        while more := pipe.read(1 << 16):
            watch.add_errors(more)


def _thread(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
