"""Where a sample program's state really leaves the rules, found without the tracer.

Lines added to the program call `PROBE` with parts of its state, which are compared with the oracle's trace.
tests/samples/README.md says what the parts are, and why more than one moment may be fair.
"""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, NamedTuple

from benchmarks.inline import run
from oracles.replication import model as replication
from oracles.teen_shark import model as teen_shark
from sharkcheck.problem.record import Problem
from sharkcheck.problem.trace import Trace

Moment = tuple[int, str]
"""A round and a phase."""


class Dialect(NamedTuple):
    """How one program names things."""

    corner: int
    """The number of its top row and of its left column."""
    headings: str
    """The arrow that each number stands for, from 0."""
    prunes: bool
    """Whether it rightly leaves some of the shark's choices untried."""


@dataclass(frozen=True)
class Truth:
    fair: frozenset[Moment]
    """Every moment that it is right to name as the first difference."""
    visible: bool
    """Whether the fish, the shark or the cells with smell ever differ. If not, silence is right too."""

    def judge(self, named: Moment | None) -> Literal["right", "wrong", "missed"]:
        if named is None:
            return "missed" if self.visible else "right"
        return "right" if named in self.fair else "wrong"


class _Probe:
    size: int
    arrows: str
    """The problem's headings, from 1."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.visible: list[Moment] = []
        self.latent: list[Moment] = []

    def cells(self, grid: Sequence[Sequence[object]]) -> Iterator[tuple[int, int, object]]:
        inside = range(self.dialect.corner, self.dialect.corner + self.size)
        return ((row, column, grid[row][column]) for row, column in product(inside, inside))

    def _heading(self, number: int) -> int:
        """Return the problem's number for it, or 0 if it stands for no heading."""
        return self.arrows.find(dict(enumerate(self.dialect.headings)).get(number, "?")) + 1


class _Settled(BaseException):
    """Nothing that the program does from here on matters."""


class _RoundsProbe(_Probe):
    """23290. The nth report of a part belongs to round n."""

    size = replication.SIZE
    arrows = "←↖↑↗→↘↓↙"

    def __init__(self, dialect: Dialect, trace: Trace) -> None:
        super().__init__(dialect)
        states = {(step.round, step.phase): step.state for step in trace}
        self.rounds = [
            self._parts(*(states[now, phase] for phase in replication.PHASES))
            for now in range(1, trace[-1].round + 1)
        ]
        self.reports: Counter[str] = Counter()

    @staticmethod
    def _parts(*states: replication.State) -> dict[str, Any]:
        cast, swim, hunt, fade, clone = states
        return {
            "remembered": dict(cast.remembered),
            "swum": dict(swim.fish),
            "survivors": dict(hunt.fish),
            "fish": dict(clone.fish),
            "shark": hunt.shark,
            "marked": dict(hunt.smell),
            "aged": {cell: age + 1 for cell, age in swim.smell if age < 2},
            "smell": dict(fade.smell),
        }

    def __call__(self, phases: str, **parts: Any) -> None:
        for part, value in parts.items():
            self.reports[part] += 1
            now = self.reports[part]
            if now > len(self.rounds):
                raise _Settled
            got, expected = self._canonical(part, value), self.rounds[now - 1][part]
            if got == expected:
                continue
            moments = [(now, phase) for phase in phases.split()]
            only_ages = part in ("marked", "aged", "smell") and got.keys() == expected.keys()
            if part == "remembered" or only_ages:
                self.latent = self.latent or moments
            else:
                self.visible = moments
                raise _Settled

    def _canonical(self, part: str, value: Any) -> Any:
        if part == "shark":
            return self._cell(*value)
        if part in ("marked", "aged", "smell"):
            return {self._cell(row, column): age for row, column, age in value}
        fish: Counter[tuple[replication.Cell, int]] = Counter()
        for row, column, heading, *count in value:
            fish[self._cell(row, column), self._heading(heading)] += count[0] if count else 1
        return {kind: count for kind, count in fish.items() if count}

    def _cell(self, row: int, column: int) -> replication.Cell:
        return row - self.dialect.corner + 1, column - self.dialect.corner + 1

    def conclude(self, finished: bool) -> None:
        if finished and not self.reports:
            raise ValueError("no probe was reached")


class _TreeProbe(_Probe):
    """19236. A report is right if some node of the oracle's tree matches it, whatever the order."""

    size = teen_shark.SIZE
    arrows = "↑↖←↙↓↘→↗"

    def __init__(self, dialect: Dialect, trace: Trace) -> None:
        super().__init__(dialect)
        self.steps = trace
        self.reached: set[int] = set()
        self.wrong: list[Moment] = []

    @staticmethod
    def depth() -> int:
        """Return how many calls of the calling function are under way."""
        frame, codes = inspect.currentframe(), []
        while frame and (frame := frame.f_back):
            codes.append(frame.f_code)
        return codes.count(codes[0])

    def __call__(self, phase: str, now: int, **parts: Any) -> None:
        got = {part: self._canonical(part, value) for part, value in parts.items()}
        nodes = {
            index: self._parts(step.state)
            for index, step in enumerate(self.steps)
            if (step.round, step.phase) == (now, phase)
        }
        differences = {
            index: {part for part in got if got[part] != node[part]} for index, node in nodes.items()
        }
        matches = [index for index, differing in differences.items() if differing <= {"score", "marks"}]
        self.reached.update(matches)
        if not matches:
            self.wrong.append((now, phase))
        elif all(differences[index] for index in matches) and not (self.wrong or self.latent):
            self.latent = [(now, phase)]

    @staticmethod
    def _parts(state: teen_shark.State) -> dict[str, Any]:
        fish = [(cell, *fish) for cell, fish in zip(teen_shark.CELLS, state.board, strict=True) if fish]
        return {
            "fish": fish,
            "table": fish,
            "shark": state.shark,
            "heading": state.heading,
            "marks": [state.shark],
            "score": state.score,
        }

    def _canonical(self, part: str, value: Any) -> Any:
        match part:
            case "fish" | "table":
                return sorted((self._cell(*cell), number, self._heading(way)) for *cell, number, way in value)
            case "shark":
                return self._cell(*value)
            case "marks":
                return [self._cell(*cell) for cell in value]
            case "heading":
                return self._heading(value)
        return value

    def _cell(self, row: int, column: int) -> teen_shark.Cell:
        return row - self.dialect.corner, column - self.dialect.corner

    def conclude(self, finished: bool) -> None:
        """Settle the fair moments: the first difference in time, and the one nearest the root."""
        untried = [(step.round, step.phase) for at, step in enumerate(self.steps) if at not in self.reached]
        differences = self.wrong + (untried if finished and not self.dialect.prunes else [])
        if differences:
            self.visible = [differences[0], min(differences)]  # "hunt" sorts before "swim"


_PROBES: dict[str, type[_RoundsProbe | _TreeProbe]] = {"23290": _RoundsProbe, "19236": _TreeProbe}


def follow(probed: str, dialect: Dialect, problem: Problem, text: str, also: Iterable[str] = ()) -> Truth:
    """Run a program that has its probes in. A crash ends the run, and what came before it stands."""
    assert problem.trace
    probe = _PROBES[problem.original.id](dialect, list(problem.trace(text)))
    finished = False
    with suppress(_Settled, LookupError, RecursionError, TypeError, ValueError):
        run(probed, text, PROBE=probe)
        finished = True
    probe.conclude(finished)
    others = [(now, phase) for now, _ in probe.visible[:1] for phase in also]
    return Truth(frozenset(probe.visible + probe.latent + others), bool(probe.visible))
