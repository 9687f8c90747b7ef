"""The keeper's main loop. How a process is started and measured is left to a `Host`."""

import marshal
import sys
import time

from . import scratch, wire
from .watch import Watch

_FLUSH_SECONDS = 0.02  # outcomes travel together, so that the checker seldom wakes
_GRACE_SECONDS = 0.1  # a cancelled run may end by itself, which spares a warm server


class Cancelled(Exception):
    """The checker has spoken, or gone, in the middle of a run."""


class Host:
    """All that differs between systems."""

    def __init__(self, setup: wire.Setup) -> None:
        self.setup = setup

    def receive(self) -> bytes:
        """Wait for the checker's next message. Raises EOFError once the checker has gone."""
        raise NotImplementedError

    def interrupted(self) -> bool:
        """Whether `receive` would not wait."""
        raise NotImplementedError

    def run(self, text: bytes, watch: Watch) -> wire.Outcome:
        """Run the program on one input, calling `tick` meanwhile, and end all that it started."""
        raise NotImplementedError

    def close(self) -> None:
        """End every process."""
        raise NotImplementedError

    def tick(self, watch: Watch) -> None:
        sys.stdout.buffer.flush()
        if watch.looked - watch.started > _GRACE_SECONDS and self.interrupted():
            raise Cancelled


def serve(host_type: type[Host]) -> None:
    setup = wire.Setup(**marshal.loads(wire.receive()))
    setup.emptied = scratch.as_found(setup.emptied)
    host = host_type(setup)
    try:
        while True:
            if batch := host.receive():
                _run_batch(host, *marshal.loads(batch))
    except (EOFError, BrokenPipeError):
        pass
    finally:
        host.close()
        scratch.discard(setup.scratch)


def _run_batch(host: Host, limits: tuple[float, int, int], inputs: list[str]) -> None:
    replies = sys.stdout.buffer
    flushed = time.perf_counter()
    for text in inputs:
        watch = Watch(host.setup, limits)
        try:
            outcome = host.run(text.encode(), watch)
        except Cancelled:
            break
        finally:
            scratch.wipe(host.setup.emptied)
        replies.write(outcome.packed())
        if outcome.kind != wire.FINISHED or host.interrupted():
            break
        if watch.started - flushed > _FLUSH_SECONDS:
            replies.flush()
            flushed = watch.started
    replies.write(wire.Outcome(wire.END).packed())
    replies.flush()
