"""Choosing the changes that a file needs in order to run: none, if it runs as it was saved.

A build proposes changes, such as giving the case to a line that opens a file. The file is tried as it is on a
few samples. Only if it does not answer them are changes tried, and the fewest that do best are kept. So a
change on a line that never runs is never kept, nor is one that switches on the author's local-only branch.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from itertools import chain, combinations, islice

from sharkcheck.building.build import Built, CompileError
from sharkcheck.building.crashes import crash_fault
from sharkcheck.building.working_copy import Change
from sharkcheck.report import Fault
from sharkcheck.running import runners
from sharkcheck.running.program import Limits, Program, Run

Samples = Sequence[tuple[str, str | None]]
"""Inputs of one problem, each with its answer if that is known. No two answers are the same."""
Builder = Callable[[frozenset[Change]], Built]

NOISY_OUTPUT_BYTES = 32 * 1024 * 1024
"""What a program with debug prints may print, so that the answer at the end can still be checked."""
LIMITS = Limits(seconds=3, memory_mb=2048, output_bytes=NOISY_OUTPUT_BYTES)
CONVINCING = 2
"""So many right answers show that a program runs. A sample that is pasted into the source gives one."""
MOST_BUILDS = 15
REPEATS = 5
MOST_WORDS = 10_000

_WORD = re.compile(r"[0-9]+|[^\W0-9]+|\S")


def varied(cases: Iterable[tuple[str, str]]) -> Samples:
    """Return as many inputs with different answers as it takes to try a build."""
    inputs = {answer: text for text, answer in cases}
    return [(text, answer) for answer, text in inputs.items()][: CONVINCING + 1]


def fewest_changes(build: Builder, problems: Sequence[Samples]) -> Built:
    """Return the build to check. `problems` holds the samples of each problem that the file may be for."""
    attempts: dict[frozenset[Change], Attempt | None] = {}

    def attempt(changes: frozenset[Change]) -> Attempt | None:
        if changes not in attempts:
            try:
                attempts[changes] = Attempt(build(changes), problems)
            except CompileError:
                attempts[changes] = None
        return attempts[changes]

    best = Attempt(build(frozenset()), problems)
    if not best.proposed or best.answers:
        return best.built
    while (wanted := best.changes_at_crash) and (further := attempt(best.built.changes | wanted)):
        if further.crash == best.crash:
            break
        best = further
    needed = best.built.changes
    # A log that is sent to standard output also leaves the answer there, so that is tried last.
    proposed = sorted(best.proposed, key=lambda change: change.purpose == "output")
    for more in _subsets(proposed):
        if best.answers:
            break
        if (
            not best.has_no_use_for(needed | more)
            and (other := attempt(needed | more))
            and other.is_better_than(best)
        ):
            best = other
    # One that moved a crash is kept even if the program then fails in another way.
    for change in sorted(best.built.changes if best.answers else best.built.changes - needed):
        if (fewer := attempt(best.built.changes - {change})) and not best.is_better_than(fewer):
            best = fewer
    return best.built


def _subsets(changes: Sequence[Change]) -> Iterator[frozenset[Change]]:
    """Yield sets of changes, the smallest first. If there are too many to try, the last is all of them."""
    by_size = chain.from_iterable(combinations(changes, size) for size in range(1, len(changes)))
    return map(frozenset, chain(islice(by_size, MOST_BUILDS), [changes] if changes else []))


class Attempt:
    """How far one build gets with the samples. Nothing is run until it is asked for."""

    def __init__(self, built: Built, problems: Sequence[Samples]) -> None:
        self.built, self._problems = built, problems
        self.proposed = [change for change in built.proposed if change.purpose != "cause"]

    @cached_property
    def answers(self) -> bool:
        return _right(self._runs) >= min(CONVINCING, max(map(len, self._problems)))

    def has_no_use_for(self, changes: frozenset[Change]) -> bool:
        """Return whether these changes add a second way in or out, which is a local-only branch or a log.

        No change helps a program that takes its input and then hangs.
        """
        added = (
            {change.purpose for change in changes - self.built.changes}
            if changes > self.built.changes
            else ()
        )
        hangs = bool(added) and all(run.ending == "time" for _text, _answer, run in self._runs)
        return ("output" in added and self._prints) or (("input" in added or hangs) and self.takes_input)

    def is_better_than(self, other: "Attempt") -> bool:
        if self.answers or other.answers:
            return not other.answers
        return (self.takes_input, self._prints) > (other.takes_input, other._prints)

    @cached_property
    def takes_input(self) -> bool:
        """Return whether it behaves differently on a sample than on no input, and not by chance.

        A program may print the time, and after a failed read C goes on with whatever was in memory. So only
        what stays the same over several runs is compared.
        """
        on_nothing = self._traits(self._on_nothing)
        for text, _answer, run in self._runs:
            if self.built.language.recipe != "c" and self._fault(run) != self._fault(self._on_nothing):
                return True
            if self._traits(run) != on_nothing:
                one, other = self._steady_traits(text, run), self._steady_traits("", self._on_nothing)
                return any(one[name] != other[name] for name in one.keys() & other.keys())
        return False

    @cached_property
    def crash(self) -> Fault | None:
        """Return the fault that ends its run on the first sample."""
        return self._fault(self._runs[0][2])

    @property
    def changes_at_crash(self) -> frozenset[Change]:
        wanted = (change for change in self.proposed if change.purpose != "output")
        return frozenset(change for change in wanted if self.crash and change.line == self.crash.line)

    @property
    def _prints(self) -> bool:
        return any(run.ending == "finished" and run.output.strip() for _text, _answer, run in self._runs)

    @cached_property
    def _runs(self) -> list[tuple[str, str | None, Run]]:
        """Run every problem's samples, or only those of the first problem that it answers."""
        everything = []
        for cases in self._problems:
            runs = _run(self.built.program, [text for text, _answer in cases])
            answered = [(text, answer, run) for (text, answer), run in zip(cases, runs, strict=False)]
            if _right(answered) >= CONVINCING:
                return answered
            everything += answered
            if runs[-1].met_a_limit and self._on_nothing.met_a_limit:
                break  # it would hang on any input
        return everything

    @cached_property
    def _on_nothing(self) -> Run:
        return _run(self.built.program, [""])[0]

    def _steady_traits(self, text: str, run: Run) -> dict[object, object]:
        again = [] if run.met_a_limit else _run(self.built.program, [text] * REPEATS)
        others = list(map(self._traits, again))
        return {
            name: value
            for name, value in self._traits(run).items()
            if all(each.get(name) == value for each in others)
        }

    def _traits(self, run: Run) -> dict[object, object]:
        """Return how a run ended, and each word that it printed, by its place."""
        words = [] if run.met_a_limit else run.output.split()[:MOST_WORDS]
        return {"end": (run.ending, self._fault(run)), "words": len(words), **dict(enumerate(words))}

    def _fault(self, run: Run) -> Fault | None:
        """Return the run's crash, or None. An exception in a thread leaves the status 0, and no output."""
        has_failed = run.ending == "crashed" or (run.ending == "finished" and not run.output.strip())
        return crash_fault(self.built, run) if has_failed else None


def _right(runs: Sequence[tuple[str, str | None, Run]]) -> int:
    """Count the different outputs that hold the right answer, among debug prints or not."""
    finished = [(answer, run.output) for _text, answer, run in runs if run.ending == "finished"]
    return len(
        {output for answer, output in finished if answer is not None and _words(answer) in _words(output)}
    )


def _words(text: str) -> str:
    """Return its numbers, words and signs with a space around each, so that only whole ones match."""
    return f" {' '.join(_WORD.findall(text))} "


def _run(program: Program, inputs: Sequence[str]) -> list[Run]:
    """Run the inputs cold, as far as the first that meets a limit: the rest would each take as long."""
    runs: list[Run] = []
    with closing(runners.cold(program)) as runner:
        for text in inputs:
            if not (ran := list(runner.run([text], LIMITS))):
                raise KeyboardInterrupt  # nothing else closes a runner from outside
            runs += ran
            if runs[-1].met_a_limit:
                break
    return runs
