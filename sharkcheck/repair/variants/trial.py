"""One version of a program on one input, and what every language's way of running it has in common."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, cast

from sharkcheck.repair.edit import Candidate, Proposal
from sharkcheck.running.program import Limits, Program, Runner

DRIVERS = Path(__file__).resolve().with_name("drivers")
MEMORY_MB = 1024
OUTPUT_BYTES = 16 * 1024 * 1024
"""For all the trials of a batch."""

Ending = Literal["finished", "crashed", "stopped"]


class OutOfTime(Exception):
    """The time for the search is up."""


class Trial(NamedTuple):
    candidate: Candidate
    input: str
    seconds: float
    """Its budget."""
    is_traced: bool = False


class Outcome(NamedTuple):
    ending: Ending
    seconds: float = 0.0
    """Compiled code counts steps instead, so that its results do not depend on the machine."""
    output: str = ""
    lines: frozenset[int] = frozenset()
    """Those that ran, if the trial was traced."""


class Variants(Protocol):
    """The versions of a program that can be run."""

    proposals: Sequence[Proposal]
    program: Program
    start_seconds: float
    """What a trial costs beside the program's own time."""
    batch_seconds: float
    """How long a batch should take, to hide what it costs to begin one."""

    def can_run(self, candidate: Candidate) -> bool:
        """Return whether these edits, each from one of the proposals, can be run together."""

    def run(self, runner: Runner, trials: Sequence[Trial]) -> list[Outcome]:
        """Return the outcomes of the first one or more trials, or none if the runner was closed."""


def from_driver(
    runner: Runner, request: str, trials: Sequence[Trial]
) -> Iterator[tuple[Ending, float, str, list[int]]]:
    """Give a batch to a driver, and yield the ending, effort, output and coverage of each trial that it ran.

    A driver answers each trial with one line. If it dies, the trial that it was running is blamed.
    """
    seconds = 5 + sum(0.02 + 2 * trial.seconds for trial in trials)
    for run in runner.run([request], Limits(seconds, MEMORY_MB, OUTPUT_BYTES)):
        replies = [line.split(" ") for line in run.output.split("\n")[:-1] if line.startswith("@ ")]
        for _mark, ending, effort, output, *covered in replies[: len(trials)]:
            text = bytes.fromhex(output).decode(errors="replace")
            yield cast(Ending, ending), float(effort), text, list(map(int, covered))
        if len(replies) < len(trials):
            yield "stopped", 0.0, "", []
