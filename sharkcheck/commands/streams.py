"""Standard output and error that never raise, so that a command finishes its work whoever is listening.

Left alone, click and rich each turn a closed pipe into exit status 1, which here means a faulty solution.
"""

import errno
import io
import os
from collections.abc import Callable
from typing import Any, TextIO


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed only because the reader has left, as `head` does. Windows says EINVAL."""
    return isinstance(error, ConnectionError) or error.errno == errno.EINVAL


def guarded(stream: TextIO | None, on_error: Callable[[OSError], None]) -> TextIO:
    """Return a stream to use in place of a standard one, which is None if the shell has closed it.

    What cannot be written is dropped. The error goes to `on_error`, unless it is a closed pipe.
    """
    stream = stream or open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")  # a CP949 console cannot show every file name
    if stream.isatty():
        return stream  # Windows's console is written through an API of its own
    buffer = io.BufferedWriter(_Guarded(stream, on_error))
    return io.TextIOWrapper(buffer, stream.encoding, stream.errors, line_buffering=True)


class _Guarded(io.FileIO):
    def __init__(self, stream: TextIO, on_error: Callable[[OSError], None]) -> None:
        super().__init__(stream.fileno(), "w", closefd=False)
        self._owner = stream  # which would close the descriptor if it were collected
        self._on_error = on_error

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not is_closed_pipe(error):
                self._on_error(error)
            return len(data)
