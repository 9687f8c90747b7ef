"""Running the code in a problem's file, so that an exception or a hang becomes a ProblemError with its line.

The code runs on a thread of its own, which the caller can give up on. Only one such thread runs at a time,
since an oracle may well keep its state in globals.
"""

import io
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from types import FrameType
from typing import Generic, TypeVar

from sharkcheck.cases import watchdog
from sharkcheck.cases.mistakes import innermost, mistake_at
from sharkcheck.errors import ProblemError
from sharkcheck.i18n import _
from sharkcheck.problem.record import SourceLine

T = TypeVar("T")

SECONDS = 10.0
"""A call that takes longer is taken never to end."""

_one_at_a_time = threading.Lock()
_guarded = threading.local()


class Abandoned(BaseException):
    """Ends a thread whose results are no longer wanted."""


class Guard(Generic[T]):
    """A thread that runs a problem's code, and hands over results one at a time."""

    def __init__(
        self, work: Callable[[], T], what: Callable[[], str], place: SourceLine, *allowed: type[Exception]
    ) -> None:
        """`what` names the code in a message, and `place` is its line if the stack shows none."""
        self._work, self._what, self._place = work, what, place
        self._allowed: tuple[type[Exception], ...] = (ProblemError, *allowed)
        self._results: SimpleQueue[tuple[T] | BaseException] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="problem", daemon=True)

    def hand_over(self, result: T) -> None:
        """Give a result from within the work. Its return value is the last one."""
        self._results.put((result,))

    def result(self, seconds: float, resume: Callable[[], None] | None = None) -> T:
        """Start the work, or call `resume` to let it go on, and return its next result."""
        with _turn():
            (resume or self._thread.start)()
            result = self._await(seconds)
        if isinstance(result, tuple):
            return result[0]
        if isinstance(result, self._allowed):
            raise result
        raise raised(self._what(), result, self._place) from result

    def _run(self) -> None:
        _guarded.is_inside = True
        try:
            self.hand_over(self._work())
        except BaseException as error:
            self._results.put(error)

    def _await(self, seconds: float) -> tuple[T] | BaseException:
        """Time is counted in polls, which leaves out any for which the process is suspended."""
        least_mb = float("inf")
        for _poll in range(round(seconds / watchdog.POLL_SECONDS)):
            try:
                return self._results.get(timeout=watchdog.POLL_SECONDS)
            except Empty:
                least_mb = min(least_mb, now_mb := watchdog.memory_mb())
            if now_mb - least_mb > watchdog.MEMORY_MB:
                sentence = _("{what} was stopped here after taking {size:,} MB.")
                raise self._stopped(sentence.format(what=self._what(), size=watchdog.MEMORY_MB))
        sentence = _("{what} was still running here after {seconds:g} s, and was stopped.")
        raise self._stopped(sentence.format(what=self._what(), seconds=seconds))

    def _stopped(self, sentence: str) -> ProblemError:
        thread = self._thread.ident or 0
        frame = sys._current_frames().get(thread)
        stack = _lines(traceback.walk_stack(frame))[::-1] if frame else []
        watchdog.interrupt(thread, Abandoned)
        return mistake_at(innermost(stack, self._place), sentence)


def raised(what: str, error: BaseException, place: SourceLine) -> ProblemError:
    """Return the error for an exception in a problem's code. `place` is its line if the stack shows none."""
    stack, detail = _lines(traceback.walk_tb(error.__traceback__)), str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        stack, detail = [*stack, SourceLine(error.filename, error.lineno)], error.msg
    said = ": ".join(filter(None, (type(error).__name__, " ".join(detail.split())[:300].rstrip("."))))
    return mistake_at(innermost(stack, place), _("{what} raised {error}.").format(what=what, error=said))


@contextmanager
def _turn() -> Iterator[None]:
    """Wait for other code of a problem to pause. Then hide standard input, which is not its to read."""
    if getattr(_guarded, "is_inside", False):
        yield
        return
    with _one_at_a_time:
        stdin, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
        try:
            yield
        finally:
            sys.stdin = stdin


def _lines(frames: Iterator[tuple[FrameType, int]]) -> list[SourceLine]:
    return [
        SourceLine(frame.f_code.co_filename, line or frame.f_code.co_firstlineno) for frame, line in frames
    ]
