"""What to run, under which limits, and what came of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

SCRATCH_BYTES = 64 << 20


@dataclass(frozen=True)
class Program:
    """A command that reads standard input and writes standard output."""

    launcher: tuple[str, ...]
    """The runtime and its flags, as absolute paths; or the whole command, if there is no `entry`."""
    entry: str | None = None
    """What the launcher is given last: a script's absolute path, or a Java class."""
    warm: Literal["python", "java", "node", "native"] | None = None
    """Which warm server can stand in for a new process."""
    visible: tuple[Path, ...] = ()
    """What it must be able to read besides the system's folders: its build and its toolchain."""
    environment: Mapping[str, str] = field(default_factory=dict)
    """Added to a clean environment."""
    scratch_bytes: int = SCRATCH_BYTES
    """The most that its working folder may hold."""
    generator: str | None = None
    """A Python generator that `entry` runs, with `random` and `sys.argv` set anew each time."""

    @property
    def command(self) -> tuple[str, ...]:
        return self.launcher if self.entry is None else (*self.launcher, self.entry)


class Call(NamedTuple):
    """What one run is given, for a program that takes more than its standard input."""

    input: str = ""
    arguments: tuple[str, ...] = ()
    """Plain words, with no white space."""
    files: tuple[tuple[str, str], ...] = ()
    """The name and the text of each file to put in its working folder."""


class Limits(NamedTuple):
    seconds: float
    """Of the program's own time: see `Run.seconds`."""
    memory_mb: int
    output_bytes: int = 2 * 1024 * 1024


Ending = Literal["finished", "crashed", "time", "memory", "output"]


class Run(NamedTuple):
    """What a program did on one input."""

    ending: Ending
    output: str
    errors: str = ""
    """Standard error. The middle of a long one is cut out."""
    status: int = 0
    """The exit status, or minus the signal."""
    seconds: float = 0.0
    """What it would take on a quiet machine: processor time and sleep, but never more than wall time."""
    memory_mb: float | None = None
    """Peak resident memory, where it can be told. A warm run seldom can."""

    @property
    def met_a_limit(self) -> bool:
        """Whether it was stopped at a limit, and did not finish or crash by itself."""
        return self.ending not in ("finished", "crashed")


class CannotStayWarm(Exception):
    """The program did something that a warm server cannot imitate."""


class Runner(Protocol):
    """Runs one program on input after input. One thread uses it; any thread may close it."""

    def run(self, inputs: Sequence[str | Call], limits: Limits) -> Iterator[Run]:
        """Yield one run for each input, in order, and stop after the first that is not "finished"."""

    def close(self) -> None:
        """End every process and remove every file. A `run` that is under way just ends."""
