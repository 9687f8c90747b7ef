"""The supervisor's main loop. How a process is started and measured is left to a `Backend`."""

import marshal
import sys
import time

from . import protocol, scratch
from .monitor import Monitor

_FLUSH_SECONDS = 0.02  # replies are sent in groups, so that the checker seldom wakes
_GRACE_SECONDS = 0.1  # a cancelled run may end by itself, so that a warm server need not restart


class Cancelled(Exception):
    """The checker sent a message, or exited, in the middle of a run."""


class Backend:
    """The part of the supervisor that differs between systems."""

    def __init__(self, setup: protocol.Setup) -> None:
        self.setup = setup

    def receive(self) -> bytes:
        """Wait for the checker's next message and return it. Raise EOFError once the checker has gone."""
        raise NotImplementedError

    def interrupted(self) -> bool:
        """Return whether a message from the checker is waiting."""
        raise NotImplementedError

    def run(self, call: protocol.Call, monitor: Monitor) -> protocol.Reply:
        """Run the program on one input, calling `tick` meanwhile, and end all that it started."""
        raise NotImplementedError

    def close(self) -> None:
        """End every process."""
        raise NotImplementedError

    def unpack(self, call: protocol.Call) -> tuple[bytes, tuple[str, ...]]:
        """Write a call's files, and return its input and its arguments."""
        text, arguments, files = call
        scratch.fill(self.setup.folder, files)
        return text.encode(), arguments

    def tick(self, monitor: Monitor) -> None:
        """Send the pending replies, and raise Cancelled if the checker has cancelled the batch."""
        sys.stdout.buffer.flush()
        if monitor.sampled_at - monitor.started > _GRACE_SECONDS and self.interrupted():
            raise Cancelled


def serve(backend_type: type[Backend]) -> None:
    """Run batches until the checker closes the pipe."""
    setup = protocol.Setup(**marshal.loads(protocol.receive()))
    setup.emptied = scratch.as_found(setup.emptied)
    backend = backend_type(setup)
    try:
        while True:
            if batch := backend.receive():
                _run_batch(backend, *marshal.loads(batch))
    except (EOFError, BrokenPipeError):
        pass
    finally:
        backend.close()
        scratch.discard(setup.scratch)


def _run_batch(backend: Backend, limits: tuple[float, int, int], calls: list[protocol.Call]) -> None:
    replies = sys.stdout.buffer
    flushed = time.perf_counter()
    for call in calls:
        monitor = Monitor(backend.setup, limits)
        try:
            reply = backend.run(call, monitor)
        except Cancelled:
            break
        finally:
            scratch.wipe(backend.setup.emptied)
        replies.write(reply.packed())
        if reply.kind != protocol.FINISHED or backend.interrupted():
            break
        if monitor.started - flushed > _FLUSH_SECONDS:
            replies.flush()
            flushed = monitor.started
    replies.write(protocol.Reply(protocol.END).packed())
    replies.flush()
