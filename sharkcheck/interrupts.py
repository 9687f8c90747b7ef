"""Ctrl-C, kept away from locks and from child processes.

Python raises KeyboardInterrupt wherever the main thread happens to be. If that is just after it has taken a
future's lock, the lock is never released, and the worker can never finish. So while there are workers,
Ctrl-C is only recorded, and the main thread asks for it.
"""

import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

DETACHED: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NO_WINDOW", 0),
}
"""Options of `subprocess` for a child that has no terminal. One that Ctrl-C had ended would seem broken."""
PATIENCE_SECONDS = 3.0
"""A Ctrl-C that comes this long after the first is raised at once, in case stopping is stuck."""


class _Presses(list[float]):
    """A signal handler that records the time of each."""

    def __call__(self, *_arguments: object) -> None:
        self.append(time.monotonic())
        if len(self) > 1 and self[-1] - self[0] > PATIENCE_SECONDS:
            raise KeyboardInterrupt


@contextmanager
def deferred() -> Iterator[list[float]]:
    """Yield the times of each Ctrl-C so far, and raise KeyboardInterrupt at the end if there was one.

    One block may lie inside another. A signal that is ignored, or that has a handler of the caller's, is left
    as it is.
    """
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.getsignal(number) for number in signals}
    presses = next((each for each in handlers.values() if isinstance(each, _Presses)), _Presses())
    raising = [number for number, handler in handlers.items() if handler is signal.default_int_handler]
    try:
        for number in raising:
            signal.signal(number, presses)
        yield presses
    finally:
        for number in raising:
            signal.signal(number, signal.default_int_handler)
    if presses:
        raise KeyboardInterrupt
