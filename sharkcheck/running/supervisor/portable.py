"""The backend for Windows and macOS: a new process for each input, measured with psutil."""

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

from . import protocol, windows
from .monitor import MEGABYTE, TICK, Monitor, Usage
from .serve import Backend

_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_GONE = (psutil.STATUS_ZOMBIE, psutil.STATUS_DEAD)
_ASLEEP_SECONDS = 0.2  # a program that has had no processor for so long is asleep, not waiting its turn


class PortableBackend(Backend):
    def __init__(self, setup: protocol.Setup) -> None:
        super().__init__(setup)
        _prepare_inheritance()
        self._messages: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        """Queue the checker's messages. Not every system can ask whether a pipe has something to read."""
        try:
            while True:
                self._messages.put(protocol.receive())
        except EOFError:
            self._messages.put(None)

    def receive(self) -> bytes:
        if (message := self._messages.get()) is None:
            raise EOFError
        return message

    def interrupted(self) -> bool:
        return not self._messages.empty()

    def close(self) -> None:
        """Do nothing: no process is left between runs."""

    def run(self, call: protocol.Call, monitor: Monitor) -> protocol.Reply:
        text, arguments = self.unpack(call)
        processes = _ProcessTree(self.setup.scratch)
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile("a+b", buffering=0) as output:
            source.write(text)
            source.seek(0)
            try:
                process = self._start(arguments, source, output)
            except OSError as error:
                return protocol.Reply(protocol.CANNOT_START, status=error.errno or 0)
            monitor.started = monitor.sampled_at = time.perf_counter()  # a virus scanner can delay it
            processes.add(process.pid)
            cpu_seconds = self._wait_for(process, processes, output, monitor)
            output.seek(0)
            return monitor.reply(process.returncode, output.read(monitor.max_output + 1), cpu_seconds)

    def _start(
        self, arguments: tuple[str, ...], source: IO[bytes], output: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self.setup.command + arguments,
            bufsize=0,
            stdin=source,
            stdout=output,
            stderr=subprocess.PIPE,
            cwd=self.setup.folder,
            env=self.setup.environment,
            start_new_session=True,
        )

    def _wait_for(
        self, process: subprocess.Popen[bytes], processes: "_ProcessTree", output: IO[bytes], monitor: Monitor
    ) -> float:
        """Wait until the program ends or exceeds a limit, and kill the rest. Return its processor time."""
        reader = _thread(lambda: _read_errors(process, monitor))
        waiter = _thread(process.wait)
        last_ran = monitor.started
        try:
            waiter.join(TICK)
            while waiter.is_alive() and not monitor.exceeded:
                began = time.perf_counter()
                usage = processes.usage()
                if usage.cpu_seconds > monitor.cpu_seconds or processes.wants_to_run:
                    last_ran = time.perf_counter()
                idle = time.perf_counter() - last_ran > _ASLEEP_SECONDS
                monitor.sample(usage, os.fstat(output.fileno()).st_size, idle)
                self.tick(monitor)
                # Where a sample is costly, sampling less often leaves the processor to the program.
                waiter.join(min(max(TICK, 4 * (monitor.sampled_at - began)), 10 * TICK))
            return monitor.estimated_cpu_seconds()
        finally:
            processes.end()
            process.kill()
            waiter.join()
            reader.join(1)  # a process that slipped away may hold the pipe open


class _ProcessTree:
    """The processes of one run.

    On Windows they are those of the supervisor's job. Elsewhere they are the new processes that are in the
    run's session, have a parent in the tree, or use the run's scratch folder.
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


def _read_errors(process: subprocess.Popen[bytes], monitor: Monitor) -> None:
    assert process.stderr is not None
    with process.stderr as pipe:
        while more := pipe.read(1 << 16):
            monitor.add_errors(more)


def _thread(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
