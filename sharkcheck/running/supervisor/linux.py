"""The Linux backend: a new process for each input, in the sandbox or out of it."""

from __future__ import annotations

import fcntl
import os
import resource
import select
import signal
import sys
import time

assert sys.platform == "linux"

from . import process_tree, protocol
from .monitor import MAX_THREADS, STACK_BYTES, TICK, Monitor
from .serve import Backend
from .streams import Streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_IGNORED_BY_PYTHON = (signal.SIGPIPE, signal.SIGXFSZ)
_FIRST_SPARE_DESCRIPTOR = 10


class LinuxBackend(Backend):
    def __init__(self, setup: protocol.Setup) -> None:
        super().__init__(setup)
        self.processes = process_tree.ProcessTree()
        process_tree.adopt_orphans()
        process_tree.forbid_tracing()
        _set_inherited_limits(setup.disk_bytes)
        os.chdir(setup.folder)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # which a sandbox's first process does not receive
        self._child_ended = _pipe_for(signal.SIGCHLD)
        self._reused_streams = Streams(setup.scratch) if setup.quick_start else None

    def receive(self) -> bytes:
        return protocol.receive()

    def interrupted(self) -> bool:
        return bool(select.select([0], [], [], 0)[0])

    def close(self) -> None:
        self.processes.end()

    def run(self, call: protocol.Call, monitor: Monitor) -> protocol.Reply:
        text, arguments = self.unpack(call)
        streams = self._reused_streams or Streams(self.setup.scratch)
        try:
            streams.reset(text)
            try:
                start = self.spawn if self.setup.quick_start else self.fork
                pid = start(self.setup.command + arguments, streams.theirs)
            except OSError as error:
                self.processes.end()
                return protocol.Reply(protocol.CANNOT_START, status=error.errno or 0)
            return self._await_exit(pid, streams, monitor)
        except BaseException:
            self.processes.end()
            streams.new_errors()
            raise
        finally:
            if streams is not self._reused_streams:
                streams.close()

    def _await_exit(self, pid: int, streams: Streams, monitor: Monitor) -> protocol.Reply:
        def ended() -> bool:
            os.read(self._child_ended, 4096)
            return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None

        self.wait_for(self._child_ended, ended, streams, monitor)
        if monitor.exceeded:
            os.kill(pid, signal.SIGKILL)
        _, status, used = os.wait4(pid, 0)
        self.processes.end()
        monitor.add_errors(streams.new_errors())
        megabytes = used.ru_maxrss / 1024
        if self.setup.quick_start and used.ru_maxrss <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
            megabytes = 0.0  # the supervisor's own peak, or one that cannot be told from it
        cpu_seconds = used.ru_utime + used.ru_stime
        return monitor.reply(
            os.waitstatus_to_exitcode(status), streams.output(monitor), cpu_seconds, megabytes
        )

    def wait_for(
        self, wakeup: int, ended: Callable[[], bool], streams: Streams, monitor: Monitor, *, new: bool = True
    ) -> None:
        """Sample the run until it exceeds a limit or has `ended`, which is asked when `wakeup` is readable.

        If the processes are not `new`, their processor time counts from a tick before the first sample.
        """
        cpu_before = 0.0
        while not monitor.exceeded:
            wait = max(monitor.sampled_at + TICK - time.perf_counter(), 0)
            ready = select.select([wakeup, streams.errors], [], [], wait)[0]
            if streams.errors in ready:
                monitor.add_errors(streams.new_errors())
            if wakeup in ready and ended():
                return
            if time.perf_counter() >= monitor.sampled_at + TICK:
                usage = self.processes.usage()
                if not new and not monitor.samples:
                    cpu_before = usage.cpu_seconds - TICK
                usage.cpu_seconds -= cpu_before
                idle = usage.cpu_seconds <= monitor.cpu_seconds and not self.processes.wants_to_run()
                monitor.sample(usage, streams.output_bytes(), idle)
                self.tick(monitor)

    def spawn(self, command: tuple[str, ...], descriptors: list[int]) -> int:
        """Start a process quickly, and return its id. Its peak memory starts at the supervisor's."""
        return os.posix_spawn(
            command[0],
            command,
            self.setup.environment,
            file_actions=[(os.POSIX_SPAWN_DUP2, ours, theirs) for theirs, ours in enumerate(descriptors)],
            setpgroup=0,
            setsigdef=_IGNORED_BY_PYTHON,
        )

    def fork(self, command: tuple[str, ...], descriptors: list[int]) -> int:
        """Start a process, and return its id. Its peak memory starts at the few megabytes of a fork."""
        failure, their_failure = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                self._become(command, descriptors)
            except OSError as error:
                os.write(their_failure, bytes([error.errno or 0]))
            finally:
                os._exit(1)
        os.close(their_failure)
        reported = os.read(failure, 1)
        os.close(failure)
        if reported:
            raise OSError(reported[0], os.strerror(reported[0]))
        return pid

    def _become(self, command: tuple[str, ...], descriptors: list[int]) -> None:
        os.setpgid(0, 0)
        process_tree.adopt_orphans()  # so that a warm server can tell whether a case left any
        for ignored in _IGNORED_BY_PYTHON:
            signal.signal(ignored, signal.SIG_DFL)
        spare = [fcntl.fcntl(each, fcntl.F_DUPFD_CLOEXEC, _FIRST_SPARE_DESCRIPTOR) for each in descriptors]
        for theirs, ours in enumerate(spare):
            os.dup2(ours, theirs)
        os.execve(command[0], command, self.setup.environment)


def _pipe_for(number: int) -> int:
    """Return a pipe that becomes readable when this signal arrives."""
    reader, writer = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.signal(number, lambda *_: None)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    return reader


def _set_inherited_limits(disk_bytes: int) -> None:
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: disk_bytes, resource.RLIMIT_STACK: STACK_BYTES}
    if os.getpid() == 1 and _kernel() >= (5, 14):  # before that, all of the user's threads count
        limits[resource.RLIMIT_NPROC] = 2 * MAX_THREADS
    for which, wanted in limits.items():
        _, hard = resource.getrlimit(which)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        # Programs raise their own stack limit, and must not fail for it.
        resource.setrlimit(which, (allowed, hard if which == resource.RLIMIT_STACK else allowed))


def _kernel() -> tuple[int, ...]:
    return tuple(int(part) for part in os.uname().release.split(".")[:2] if part.isdigit())
