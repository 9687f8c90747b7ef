"""Runs versions of a Python program, in the program's own interpreter. See python.py and trial.py.

This must run on PyPy 3.9, and on Windows, which has neither fork nor timer signals. It starts anew for
each batch, so it loads nothing that it can do without.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _thread
import builtins
import faulthandler
import os
import sys
from time import perf_counter, process_time, sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import BinaryIO

NAME = "<solution>"
TICK_SECONDS = 0.003
STUCK_SECONDS = 0.5
"""A version that does not stop when it is told to ends this process, so much later."""
MOST_OUTPUT = 1 << 20


class Stopped(BaseException):
    pass


class Budget:
    """Stops the program once it has used its time, both on the clock and of the processor."""

    def __init__(self) -> None:
        self.begin(float("inf"))
        _signal.signal(_signal.SIGINT, self._check)
        sys.setswitchinterval(0.001)
        _thread.start_new_thread(self._tick, ())

    def begin(self, seconds: float) -> None:
        self._began, self._seconds = (perf_counter(), process_time()), seconds

    def used(self) -> float:
        clock, processor = perf_counter() - self._began[0], process_time() - self._began[1]
        return min(clock, processor or clock)  # Windows counts the processor's time in steps of 16 ms

    def _tick(self) -> None:
        while True:
            sleep(TICK_SECONDS)
            if perf_counter() > self._began[0] + self._seconds:
                _thread.interrupt_main()

    def _check(self, _number: int, frame: FrameType | None) -> None:
        if frame and frame.f_code.co_filename != __file__ and self.used() > self._seconds:
            raise Stopped


def execute(codes: list[CodeType], lines: set[int] | None) -> str:
    """Run the parts of a program as one script, and return its ending. `lines` collects those that run."""

    def trace(frame: FrameType, _event: str, _argument: object) -> object:
        if lines is None or frame.f_code.co_filename != NAME:
            return None
        lines.add(frame.f_lineno or 0)
        return trace

    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=NAME, __builtins__=builtins)
    threading = sys.modules.get("threading")
    for module in filter(None, (threading, sys)):
        module.settrace(None if lines is None else trace)
    try:
        for code in codes:
            exec(code, vars(main))
        for thread in threading.enumerate()[1:] if threading else ():
            thread.join()
    except Stopped:
        return "stopped"
    except SystemExit as error:
        return "crashed" if error.code else "finished"
    except BaseException:
        return "crashed"
    finally:
        sys.settrace(None)
        vars(main).clear()
    return "finished"


def redirected(descriptor: int, file: BinaryIO, text: str) -> object:
    """Put a file with this text behind a descriptor, and return a new stream for it."""
    file.seek(0)
    file.truncate()
    file.write(text.encode())
    file.seek(0)
    os.dup2(file.fileno(), descriptor)
    return open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)


def attempt(action: object, *arguments: object) -> object:
    """Return what a call gives, or None if it fails: an edit may not compile, and a stream may be closed."""
    try:
        return action(*arguments)  # type: ignore[operator]
    except (Exception, Stopped):
        return None


def serve(replies: BinaryIO, given: BinaryIO, printed: BinaryIO) -> None:
    folder, imports, parts, trials = eval(sys.stdin.read())
    sys.path[0], sys.argv[:] = folder, [NAME]
    for statement in ("import copy", *imports):  # now, so that no version's budget pays for them
        attempt(exec, statement, {})
    codes: dict[int, object] = {}
    budget, depth = Budget(), sys.getrecursionlimit()
    for version, text, seconds, is_traced in trials:
        for part in set(version) - codes.keys():
            line, source = parts[part]
            codes[part] = attempt(compile, "\n" * (line - 1) + source, NAME, "exec", 0, True)
        sys.stdin, sys.stdout = streams = redirected(0, given, text), redirected(1, printed, "")
        compiled = [codes[part] for part in version]
        lines: set[int] | None = set() if is_traced else None
        faulthandler.dump_traceback_later(2 * seconds + STUCK_SECONDS, exit=True, file=2)
        budget.begin(seconds)
        ending = execute(compiled, lines) if all(compiled) else "crashed"  # type: ignore[arg-type]
        used = budget.used()
        budget.begin(float("inf"))
        sys.setrecursionlimit(depth)
        for stream in (sys.stdout, streams[1]):
            attempt(getattr(stream, "flush", None))
        printed.seek(0)
        output = printed.read(MOST_OUTPUT if ending == "finished" else 0).hex()
        replies.write(" ".join(map(str, ["@", ending, used, output, *(lines or ())])).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    DRIVER = sys.modules["__main__"]  # kept alive, since each version takes its place
    with (
        open(os.dup(1), "wb") as replies,
        open("given", "w+b", 0) as given,
        open("printed", "w+b", 0) as printed,
    ):
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        serve(replies, given, printed)
        os._exit(0)
