"""The checker's side of the conversation with a supervisor. Cold and warm runners both use it."""

import contextlib
import os
import signal
import sys
import threading
import weakref
from collections.abc import Iterator, Sequence

from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.running.launch import Plan, launch
from sharkcheck.running.program import Call, CannotStayWarm, Ending, Limits, Run
from sharkcheck.running.supervisor import monitor, protocol, scratch

_ENDINGS: dict[int, Ending] = {
    protocol.FINISHED: "finished",
    protocol.CRASHED: "crashed",
    protocol.TIME: "time",
    protocol.MEMORY: "memory",
    protocol.OUTPUT: "output",
    protocol.PROCESSES: "crashed",
}
_SECONDS_TO_EXIT = 5


_runners: "weakref.WeakSet[SupervisorRunner]" = weakref.WeakSet()
_runners_lock = threading.Lock()


def close_all() -> None:
    """Close every runner, whichever thread is using it."""
    with _runners_lock:
        runners = list(_runners)
    for runner in runners:
        runner.close()


def run_plan_once(plan: Plan, text: str, limits: Limits) -> Run:
    """Return one run. Raise KeyboardInterrupt if `close_all` cuts it short."""
    with contextlib.closing(SupervisorRunner(plan)) as runner:
        for run in runner.run([text], limits):
            return run
    raise KeyboardInterrupt


class SupervisorRunner:
    """A `Runner` that starts its supervisor with the first run."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._lock = threading.Lock()
        self._supervisor: _Supervisor | None = None
        self._closed = False
        with _runners_lock:
            _runners.add(self)

    def run(self, inputs: Sequence[str | Call], limits: Limits) -> Iterator[Run]:
        supervisor = self._started() if inputs else None
        if supervisor is None:
            return
        try:
            for reply in supervisor.replies(inputs, limits):
                if self._closed:
                    return
                yield self._as_run(reply)
        except _SupervisorLost:
            self._supervisor = None
            exit_reason = supervisor.stop()
            if not self._closed:
                message = _("The process that runs the program ended unexpectedly: {reason}")
                raise CannotCheck(message.format(reason=exit_reason)) from None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            supervisor = self._supervisor
        if supervisor is not None:
            supervisor.stop()

    def _started(self) -> "_Supervisor | None":
        with self._lock:
            if self._closed:
                return None
            self._supervisor = self._supervisor or _Supervisor(self._plan)
            return self._supervisor

    def _as_run(self, reply: protocol.Reply) -> Run:
        errors = reply.errors.decode(errors="replace")
        if reply.kind == protocol.CANNOT_STAY_WARM:
            raise CannotStayWarm(errors)
        if reply.kind == protocol.CANNOT_START:
            message = _("Cannot start {command}: {reason}.")
            command = self._plan.program.command[0]
            raise CannotCheck(message.format(command=command, reason=os.strerror(reply.status)))
        if reply.kind == protocol.PROCESSES:
            message = _(
                "The program was stopped: it started over {processes} processes or {threads} threads."
            )
            errors += "\n" + message.format(processes=monitor.MAX_PROCESSES, threads=monitor.MAX_THREADS)
        output = reply.output.decode(errors="replace")
        ending = _ENDINGS[reply.kind]
        return Run(ending, output, errors, reply.status, reply.seconds, reply.megabytes or None)


class _SupervisorLost(Exception):
    """The supervisor has exited, or sent a malformed reply."""


class _Supervisor:
    """One supervisor process and its pipes."""

    def __init__(self, plan: Plan) -> None:
        self._sandboxed = plan.containment == "sandbox"
        self._process, self._setup = launch(plan)
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._errors = self._process.stderr
        self._batch: object | None = None
        """Identifies the batch whose END has not been read yet."""
        self._max_bytes = 0
        self._stopping = threading.Lock()
        self._exit_reason: str | None = None
        self._send(protocol.setup_message(self._setup))

    def replies(self, inputs: Sequence[str | Call], limits: Limits) -> Iterator[protocol.Reply]:
        """Send a batch and yield its replies. Abandoning the iterator cancels the batch."""
        if self._batch is not None:
            self._send(protocol.CANCEL)
            while self._receive().kind != protocol.END:
                pass
        self._batch = batch = object()
        self._max_bytes = limits.output_bytes + 3 * monitor.ERRORS_KEPT
        calls = [(each, (), ()) if isinstance(each, str) else each[:3] for each in inputs]
        self._send(protocol.batch_message((limits.seconds, limits.memory_mb, limits.output_bytes), calls))
        try:
            while self._batch is batch:
                reply = self._receive()
                if reply.kind == protocol.END:
                    self._batch = None
                else:
                    yield reply
        finally:
            if self._batch is batch:
                self._send(protocol.CANCEL)

    def stop(self) -> str:
        """End the supervisor and the program. Return the supervisor's last error line, or its status."""
        with self._stopping:
            if self._exit_reason is None:
                self._exit_reason = self._stop()
            return self._exit_reason

    def _stop(self) -> str:
        force = threading.Timer(_SECONDS_TO_EXIT, self._kill)
        force.daemon = True
        force.start()
        with contextlib.suppress(OSError):
            self._requests.close()
        self._replies.close()
        with self._errors:
            errors = self._errors.read().decode(errors="replace").strip()
        force.cancel()
        status = self._process.wait()
        if not self._sandboxed:
            scratch.discard(self._setup.scratch)
        return errors.rpartition("\n")[2] or str(status)

    def _kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def _send(self, message: bytes) -> None:
        with contextlib.suppress(OSError, ValueError):  # the next read will tell that it has gone
            self._requests.write(message)
            self._requests.flush()

    def _receive(self) -> protocol.Reply:
        kind, status, seconds, megabytes, output, errors = protocol.REPLY_HEADER.unpack(
            self._read(protocol.REPLY_HEADER.size)
        )
        if kind > protocol.END or output + errors > self._max_bytes:
            raise _SupervisorLost
        return protocol.Reply(kind, self._read(output), self._read(errors), status, seconds, megabytes)

    def _read(self, length: int) -> bytes:
        try:
            content = self._replies.read(length)
        except (OSError, ValueError):  # closed by another thread
            raise _SupervisorLost from None
        if len(content) < length:
            raise _SupervisorLost
        return content
