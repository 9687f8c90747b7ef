"""One long-lived server for every input, on Linux. A run that might end otherwise cold is run cold.

A server has the program's three streams, and two more. Each byte on descriptor 3 asks it to run a case. On
descriptor 4 it answers with a line, once when it has started and then once for each case: the exit status,
or "!" and what it cannot imitate. It may write the status early, when the program exits, and the line's end
when it is fit for the next case.

The first line is 1 if each start of the server has its own hash seed, on which the program may depend. Such a
server is started anew from time to time: often at first, and less often as the search goes on.
"""

import os
import signal
import sys

assert sys.platform == "linux"

from . import family, scratch, wire
from .linux import LinuxHost
from .streams import Streams
from .watch import Watch

_START_LIMITS = (20.0, 2048, 1 << 20)
_MARGIN = 2  # a warm run is believed only if it would be within the limits at this many times the cost
_UNSEEN_MEGABYTES = 32  # more than a program can take between two looks
_CASES_PER_WEIGHING = 100
_TICKS_TO_RECOVER = 50
_RESEEDING = 4  # a server with a hash seed of its own adds one in this many to the cases so far


class _CannotImitate(Exception):
    pass


class _Server:
    def __init__(self, host: LinuxHost) -> None:
        self.streams = Streams(host.setup.scratch)
        their_requests, self._requests = os.pipe()
        self.replies, their_replies = os.pipe()
        try:
            self.pid = host.fork(host.setup.server, [*self.streams.theirs, their_requests, their_replies])
        finally:
            os.close(their_requests)
            os.close(their_replies)
        self.reply = b""
        self.cases = 0
        self.most_cases = float("inf")
        self.ticks_since_exit = 0

    def ask(self, text: bytes) -> None:
        self.streams.reset(text)
        self.reply = b""
        self.cases += 1
        self.ticks_since_exit = 0
        os.write(self._requests, b".")

    def answered(self) -> bool:
        more = os.read(self.replies, 256)
        self.reply += more
        if not more or not self.reply.strip().removeprefix(b"-").isdigit() or len(self.reply) > 8:
            raise _CannotImitate(self.reply.decode(errors="replace").strip("!\n") or "the server ended")
        return self.reply.endswith(b"\n")

    def close(self) -> None:
        self.streams.close()
        os.close(self._requests)
        os.close(self.replies)


class WarmHost(LinuxHost):
    def __init__(self, setup: wire.Setup) -> None:
        super().__init__(setup)
        self._server: _Server | None = None
        self._cases = 0
        self._start_seconds = 0.0
        self._start_megabytes = 0.0

    def run(self, text: bytes, watch: Watch) -> wire.Outcome:
        outcome = None
        try:
            outcome = self._run_warm(text, watch.limits)
        except (_CannotImitate, OSError) as error:
            return wire.Outcome(wire.CANNOT_STAY_WARM, errors=str(error).encode())
        finally:
            if outcome is None or outcome.kind not in (wire.FINISHED, wire.CRASHED):
                self._retire()
        if outcome is not None:
            return outcome
        scratch.wipe(self.setup.emptied)
        return super().run(text, Watch(self.setup, watch.limits))

    def tick(self, watch: Watch) -> None:
        super().tick(watch)
        if self._server is not None and self._server.reply:
            self._server.ticks_since_exit += 1
            if self._server.ticks_since_exit > _TICKS_TO_RECOVER or watch.breach:
                raise _CannotImitate("the program went on after it had exited")

    def _run_warm(self, text: bytes, limits: tuple[float, int, int]) -> wire.Outcome | None:
        """None if only a cold run can tell how this one ends."""
        seconds, megabytes, output_bytes = limits
        megabytes //= _MARGIN
        if self._server is not None and self._is_spent(self._server, megabytes):
            self._retire()
        if not self._start_megabytes:
            self._start()
        if self._start_seconds > seconds or self._start_megabytes + _UNSEEN_MEGABYTES > megabytes:
            return None
        server = self._server or self._start()
        watch = Watch(self.setup, (seconds, megabytes, output_bytes))
        server.ask(text)
        self._cases += 1
        self.attend(server.replies, server.answered, server.streams, watch, new=False)
        watch.add_errors(server.streams.new_errors())
        status = -signal.SIGKILL if watch.breach else int(server.reply)
        outcome = watch.outcome(status, server.streams.output(watch), watch.estimated_cpu_seconds())
        outcome.megabytes = 0.0  # the server's, not the program's
        near_time_limit = outcome.seconds * _MARGIN + self._start_seconds > seconds
        if outcome.kind in (wire.MEMORY, wire.PROCESSES) or (near_time_limit and not watch.breach):
            return None
        return outcome

    @staticmethod
    def _is_spent(server: _Server, megabytes: int) -> bool:
        if server.cases >= server.most_cases:
            return True
        # Quick cases are never looked at, and what they leave behind adds up.
        return server.cases % _CASES_PER_WEIGHING == 0 and family.peak_megabytes(server.pid) > megabytes

    def _start(self) -> _Server:
        self._server = server = _Server(self)
        watch = Watch(self.setup, _START_LIMITS)
        self.attend(server.replies, server.answered, server.streams, watch)
        if watch.breach:
            raise _CannotImitate("the server did not start")
        if int(server.reply):
            server.most_cases = 1 + self._cases // _RESEEDING
        server.streams.new_errors()
        usage = self.family.usage()
        self._start_seconds, self._start_megabytes = usage.cpu_seconds, usage.megabytes
        return server

    def _retire(self) -> None:
        if self._server is not None:
            self.family.end()
            self._server.close()
            self._server = None
