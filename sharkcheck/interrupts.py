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


@contextmanager
def deferred() -> Iterator[list[float]]:
    """Yield the times of each Ctrl-C so far, and raise KeyboardInterrupt at the end if there was one.

    A signal that is ignored, or that has a handler of the caller's, is left as it is.
    """
    presses: list[float] = []

    def record(*_arguments: object) -> None:
        presses.append(time.monotonic())
        if len(presses) > 1 and presses[-1] - presses[0] > PATIENCE_SECONDS:
            raise KeyboardInterrupt

    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    raising = [number for number in signals if signal.getsignal(number) is signal.default_int_handler]
    try:
        for number in raising:
            signal.signal(number, record)
        yield presses
    finally:
        for number in raising:
            signal.signal(number, signal.default_int_handler)
    if presses:
        raise KeyboardInterrupt
