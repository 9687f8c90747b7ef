"""The messages between the checker and the supervisor.

The checker sends the `Setup`, and then batches of inputs. The supervisor answers a batch with a `Reply`
for each input that it ran, and then one of kind END. Any message that arrives during a batch cancels it.
Replies come out of the sandbox, so they are fixed-size numbers and bytes, never marshalled objects.
"""

import marshal
import os
import struct

FINISHED, CRASHED, TIME, MEMORY, OUTPUT, PROCESSES, CANNOT_START, CANNOT_STAY_WARM, END = range(9)

REPLY_HEADER = struct.Struct("<BqddII")
"""Kind, status, seconds, megabytes (0 if unknown), and the lengths of the output and errors that follow."""

Call = tuple[str, tuple[str, ...], tuple[tuple[str, str], ...]]
"""One run's standard input, its arguments, and the name and text of each file in its working folder."""

_LENGTH = struct.Struct("<I")


class Setup:
    """What stays the same for all of a supervisor's runs."""

    def __init__(
        self,
        command: tuple[str, ...],
        environment: dict[str, str],
        scratch: str,
        emptied: dict[str, tuple[str, ...]],
        folder: str,
        disk_bytes: int,
        quick_start: bool,
        server: tuple[str, ...],
    ) -> None:
        self.command = command
        self.environment = environment
        self.scratch = scratch
        self.emptied = emptied
        """The folders to empty after every run, each with the entries that the supervisor found there."""
        self.folder = folder
        """The working folder: the scratch folder, unless the files are wanted."""
        self.disk_bytes = disk_bytes
        self.quick_start = quick_start
        """Start processes the quickest way, although that hides a small peak of memory."""
        self.server = server
        """The command of a warm server, or nothing."""


class Reply:
    """How one run ended, or the END of a batch."""

    def __init__(
        self,
        kind: int,
        output: bytes = b"",
        errors: bytes = b"",
        status: int = 0,
        seconds: float = 0.0,
        megabytes: float = 0.0,
    ) -> None:
        self.kind = kind
        self.output = output
        self.errors = errors
        self.status = status
        self.seconds = seconds
        self.megabytes = megabytes

    def packed(self) -> bytes:
        sizes = len(self.output), len(self.errors)
        head = REPLY_HEADER.pack(self.kind, self.status, self.seconds, self.megabytes, *sizes)
        return head + self.output + self.errors


def message(content: bytes) -> bytes:
    return _LENGTH.pack(len(content)) + content


CANCEL = message(b"")


def setup_message(setup: Setup) -> bytes:
    return message(marshal.dumps(vars(setup)))


def batch_message(limits: tuple[float, int, int], calls: list[Call]) -> bytes:
    return message(marshal.dumps((limits, calls)))


def receive() -> bytes:
    """Return the checker's next message. Raise EOFError once the checker has gone."""
    (length,) = _LENGTH.unpack(_read(_LENGTH.size))
    return _read(length)


def _read(length: int) -> bytes:
    content = bytearray()
    while len(content) < length:
        more = os.read(0, min(length - len(content), 1 << 16))
        if not more:
            raise EOFError
        content += more
    return bytes(content)
