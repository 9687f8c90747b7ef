"""What checks that run side by side share: the processor, and the signal to stop."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Machine:
    def __init__(self) -> None:
        self.stopping = threading.Event()
        self._changed = threading.Condition()
        self._sharers = 0
        self._reserved = False
        self._alone_since: float | None = None
        self._time_alone = 0.0

    def go_on(self) -> None:
        """Raise KeyboardInterrupt in this thread if the user has pressed Ctrl-C."""
        if self.stopping.is_set():
            raise KeyboardInterrupt

    def clock(self) -> float:
        """Return the time. It stands still while one run has the machine, so waiting costs no search time."""
        with self._changed:
            return (self._alone_since or time.monotonic()) - self._time_alone

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._reserved)
            self._sharers += 1
        try:
            yield
        finally:
            with self._changed:
                self._sharers -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._reserved)
            self._reserved = True
            self._alone_since = since = time.monotonic()
        try:
            with self._changed:
                self._changed.wait_for(lambda: not self._sharers)
            yield
        finally:
            with self._changed:
                self._time_alone += time.monotonic() - since
                self._reserved, self._alone_since = False, None
                self._changed.notify_all()
