"""A process's standard streams on Linux.

Input and output are files in memory, as a judge's are files: Node, for one, loses what it has written to a
full pipe when it exits. Errors go to a pipe, since there is no limit to them.
"""

import os
import sys

from .monitor import Monitor

assert sys.platform == "linux"

_PIPE_BYTES = 1 << 16


class Streams:
    def __init__(self, scratch: str) -> None:
        self._input = _nameless_file(scratch)
        self._output = _nameless_file(scratch)
        self.errors, their_errors = os.pipe()
        os.set_blocking(self.errors, False)
        self.theirs = [
            os.open(f"/proc/self/fd/{self._input}", os.O_RDONLY),
            os.open(f"/proc/self/fd/{self._output}", os.O_WRONLY | os.O_APPEND),
            their_errors,
        ]
        """The program's descriptors 0, 1 and 2. They stay open here, so the pipe never reads as ended."""

    def reset(self, text: bytes) -> None:
        os.pwrite(self._input, text, 0)
        os.ftruncate(self._input, len(text))
        os.lseek(self.theirs[0], 0, os.SEEK_SET)
        os.ftruncate(self._output, 0)

    def output_bytes(self) -> int:
        return os.lseek(self._output, 0, os.SEEK_END)

    def output(self, monitor: Monitor) -> bytes:
        """Return all of the output, or enough to show that it is over the limit."""
        return os.pread(self._output, min(self.output_bytes(), monitor.max_output + 1), 0)

    def new_errors(self) -> bytes:
        try:
            return os.read(self.errors, _PIPE_BYTES)
        except BlockingIOError:
            return b""

    def close(self) -> None:
        for descriptor in (self._input, self._output, self.errors, *self.theirs):
            os.close(descriptor)


def _nameless_file(scratch: str) -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("stream")
    return os.open(scratch, os.O_TMPFILE | os.O_RDWR, 0o600)  # a Python built against an old C library
