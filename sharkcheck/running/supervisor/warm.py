"""Warm runs, on Linux: one long-lived server runs the program on every input, which saves the start-up.

A cold run starts a new process, as a judge does. A warm run that comes near a limit is repeated cold.

A server has the program's three streams, and two more. Each line on descriptor 3 asks it to run a case, and
holds the arguments. On descriptor 4 it answers with a line, once when it has started and then once for each
case: the exit status, or "!" and what it cannot imitate. It may write the status early, when the program
exits, and the line's end when it is fit for the next case.

The first line is 1 if each start of the server has its own hash seed, on which the program may depend. Such a
server is started anew from time to time: often at first, and less often as the search goes on.
"""

import os
import signal
import sys

assert sys.platform == "linux"

from . import process_tree, protocol, scratch
from .linux import LinuxBackend
from .monitor import Monitor
from .streams import Streams

_START_LIMITS = (20.0, 2048, 1 << 20)
_MARGIN = 2  # a warm run counts only if it would be within the limits at this many times the cost
_UNSAMPLED_MEGABYTES = 32  # more than a program can take between two samples
_CASES_PER_MEMORY_CHECK = 100
_TICKS_TO_RECOVER = 50
_RESEEDING = 4  # a server whose hash seed matters restarts after a quarter of the number of cases so far


class _CannotImitate(Exception):
    """The server cannot behave as a new process would for this program."""

    pass


class _Server:
    def __init__(self, backend: LinuxBackend) -> None:
        self.streams = Streams(backend.setup.scratch)
        their_requests, self._requests = os.pipe()
        self.replies, their_replies = os.pipe()
        try:
            self.pid = backend.fork(
                backend.setup.server, [*self.streams.theirs, their_requests, their_replies]
            )
        finally:
            os.close(their_requests)
            os.close(their_replies)
        self.line = b""
        self.cases = 0
        self.most_cases = float("inf")
        self.ticks_since_exit = 0

    def ask(self, text: bytes, arguments: tuple[str, ...]) -> None:
        self.streams.reset(text)
        self.line = b""
        self.cases += 1
        self.ticks_since_exit = 0
        os.write(self._requests, " ".join(arguments).encode() + b"\n")

    def answered(self) -> bool:
        more = os.read(self.replies, 256)
        self.line += more
        if not more or not self.line.strip().removeprefix(b"-").isdigit() or len(self.line) > 8:
            raise _CannotImitate(self.line.decode(errors="replace").strip("!\n") or "the server ended")
        return self.line.endswith(b"\n")

    def close(self) -> None:
        self.streams.close()
        os.close(self._requests)
        os.close(self.replies)


class WarmBackend(LinuxBackend):
    def __init__(self, setup: protocol.Setup) -> None:
        super().__init__(setup)
        self._server: _Server | None = None
        self._cases = 0
        self._start_seconds = 0.0
        self._start_megabytes = 0.0

    def run(self, call: protocol.Call, monitor: Monitor) -> protocol.Reply:
        reply = None
        try:
            reply = self._run_warm(call, monitor.limits)
        except (_CannotImitate, OSError) as error:
            return protocol.Reply(protocol.CANNOT_STAY_WARM, errors=str(error).encode())
        finally:
            if reply is None or reply.kind not in (protocol.FINISHED, protocol.CRASHED):
                self._stop_server()
        if reply is not None:
            return reply
        scratch.wipe(self.setup.emptied)
        return super().run(call, Monitor(self.setup, monitor.limits))

    def tick(self, monitor: Monitor) -> None:
        super().tick(monitor)
        if self._server is not None and self._server.line:
            self._server.ticks_since_exit += 1
            if self._server.ticks_since_exit > _TICKS_TO_RECOVER or monitor.exceeded:
                raise _CannotImitate("the program went on after it had exited")

    def _run_warm(self, call: protocol.Call, limits: tuple[float, int, int]) -> protocol.Reply | None:
        """Return the reply for one input, or None if only a cold run can tell how it ends."""
        seconds, megabytes, output_bytes = limits
        megabytes //= _MARGIN
        if self._server is not None and self._needs_restart(self._server, megabytes):
            self._stop_server()
        if not self._start_megabytes:
            self._start()
        if self._start_seconds > seconds or self._start_megabytes + _UNSAMPLED_MEGABYTES > megabytes:
            return None
        server = self._server or self._start()
        monitor = Monitor(self.setup, (seconds, megabytes, output_bytes))
        server.ask(*self.unpack(call))
        self._cases += 1
        self.wait_for(server.replies, server.answered, server.streams, monitor, new=False)
        monitor.add_errors(server.streams.new_errors())
        status = -signal.SIGKILL if monitor.exceeded else int(server.line)
        reply = monitor.reply(status, server.streams.output(monitor), monitor.estimated_cpu_seconds())
        reply.megabytes = 0.0  # the server's, not the program's
        near_time_limit = reply.seconds * _MARGIN + self._start_seconds > seconds
        if reply.kind in (protocol.MEMORY, protocol.PROCESSES) or (near_time_limit and not monitor.exceeded):
            return None
        return reply

    @staticmethod
    def _needs_restart(server: _Server, megabytes: int) -> bool:
        if server.cases >= server.most_cases:
            return True
        # Quick cases are never sampled, and what they leave behind adds up.
        return (
            server.cases % _CASES_PER_MEMORY_CHECK == 0
            and process_tree.peak_megabytes(server.pid) > megabytes
        )

    def _start(self) -> _Server:
        self._server = server = _Server(self)
        monitor = Monitor(self.setup, _START_LIMITS)
        self.wait_for(server.replies, server.answered, server.streams, monitor)
        if monitor.exceeded:
            raise _CannotImitate("the server did not start")
        if int(server.line):
            server.most_cases = 1 + self._cases // _RESEEDING
        server.streams.new_errors()
        usage = self.processes.usage()
        self._start_seconds, self._start_megabytes = usage.cpu_seconds, usage.megabytes
        return server

    def _stop_server(self) -> None:
        if self._server is not None:
            self.processes.end()
            self._server.close()
            self._server = None
