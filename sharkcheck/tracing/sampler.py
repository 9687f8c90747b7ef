"""Run a solution and see where its time goes: `python sampler.py SOLUTION SECONDS`.

A thread looks at the solution's stack every few milliseconds. That slows it far less than a profiler would,
and slows every function alike. The seconds for each function and line are printed as JSON after its output.

This file runs in the solution's own interpreter, which may be PyPy 3.9, so it imports nothing of sharkcheck.
"""

from __future__ import annotations

import atexit
import json
import os
import runpy
import sys
import threading
import time
from collections import defaultdict
from types import FrameType

MARK = "\nsharkcheck samples "
INTERVAL = 0.005


def place(frame: FrameType | None, script: str) -> tuple[str, int] | None:
    """Return the innermost of the solution's named functions on a stack, and its line.

    Python lets another thread run when a call begins, whatever took the time. That counts as the caller's.
    """
    while frame is not None:
        code = frame.f_code
        is_running = not code.co_name.startswith("<") and frame.f_lineno != code.co_firstlineno
        if code.co_filename == script and (is_running or code.co_name == "<module>"):
            return code.co_name, frame.f_lineno or 0
        frame = frame.f_back
    return None


def sample(script: str, seconds: float, has_ended: threading.Event, output: int) -> None:
    spent: dict[tuple[str, int], float] = defaultdict(float)
    began = before = time.process_time()
    while before - began < seconds and not has_ended.wait(INTERVAL):
        frames, now = sys._current_frames(), time.process_time()
        # If the solution has started a thread, the first one only waits for it.
        places = (place(frames.get(thread.ident or 0), script) for thread in reversed(threading.enumerate()))
        if found := next(filter(None, places), None):
            spent[found] += now - before
        before = now
    with os.fdopen(output, "w", encoding="ascii", newline="") as file:
        file.write(MARK + json.dumps([[*where, time] for where, time in spent.items()]))
    os._exit(0)


def main(script: str, seconds: str) -> None:
    has_ended, output = threading.Event(), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sampling = threading.Thread(target=sample, args=(script, float(seconds), has_ended, output), daemon=True)
    sampling.start()
    atexit.register(sampling.join)
    atexit.register(has_ended.set)
    sys.argv, sys.path[0] = [script], os.path.dirname(script)  # noqa: PTH120 (pathlib is slow to import)
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
