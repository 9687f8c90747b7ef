"""Playing one game in the oracle and in every implementation, and saying who went wrong and where.

Nobody is trusted. The reference is the first player whose run keeps every law, which is the oracle unless
it is at fault or the case is too costly for it. Everyone is then compared with the reference, step by step.
"""

import traceback
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, Literal, NamedTuple, TypeVar

from oracles.reading import IllegalInput
from oracles.trace import Step
from properties.law import Broken, Run, broken
from properties.problem import Case, Implementation, Problem, Trace
from properties.search import Trial
from properties.watchdog import Runaway, limited

T = TypeVar("T")

ORACLE = "oracle"
CHEAP_SECONDS = 4.0
COSTLY_SECONDS = 60.0
"""The CPU time after which one call is taken never to end. A right one needs about a tenth of it."""

Players = Mapping[str, Implementation]
Kind = Literal["differs", "breaks a law", "gives a wrong answer", "raises", "does not end"]


class Discrepancy(NamedTuple):
    culprit: str
    kind: Kind
    round: int | None
    phase: str
    """A phase of the rules, or the name of the function if the fault is not in a trace."""
    detail: str = ""
    got: Step[Any] | None = None
    expected: Step[Any] | None = None
    reference: str | None = None
    """Whose step `expected` is."""
    laws: Sequence[Broken] = ()


class Verdict(NamedTuple):
    discrepancies: list[Discrepancy]
    """At most one for each player."""
    reference: Run | None
    """A run that keeps every law, if anyone's does."""


class _Game(NamedTuple):
    steps: Callable[[Implementation], Iterable[Step[Any]]]
    case: Case | None
    seconds: float
    resumed: tuple[Any, ...] = ()


class _Fault(Exception):
    def __init__(self, discrepancy: Discrepancy) -> None:
        self.discrepancy = discrepancy


def players(problem: Problem) -> dict[str, Implementation]:
    return {ORACLE: problem.oracle, **problem.implementations}


def crosscheck(
    problem: Problem,
    case: Case,
    among: Players,
    *,
    only: str | None = None,
    related: bool = False,
    seconds: float | None = None,
) -> Verdict:
    """Judge the players, or `only` one of them, on a case. Raises IllegalInput if it is past the limits.

    With `related`, the laws that compare two runs are judged too. `seconds` replaces the limit on a call.
    """
    try:
        counted = _call(ORACLE, "problem.answer", lambda: problem.answer(case), CHEAP_SECONDS, IllegalInput)
    except _Fault as fault:
        verdict = _judge(problem, _game(case, CHEAP_SECONDS), _without_oracle(among), only, related=False)
        return Verdict([fault.discrepancy, *verdict.discrepancies], verdict.reference)
    if problem.search.is_costly(Trial(case, counted)):
        among, related, seconds = _without_oracle(among), False, seconds or COSTLY_SECONDS
    verdict = _judge(problem, _game(case, seconds or CHEAP_SECONDS), among, only, related)
    blamed = [discrepancy.culprit for discrepancy in verdict.discrepancies]
    if verdict.reference and verdict.reference.answer != counted and ORACLE not in blamed:
        verdict.discrepancies.append(_wrong(ORACLE, "problem.answer", counted, verdict.reference.answer))
    return verdict


def crosscheck_from(problem: Problem, state: Hashable, how_far: Sequence[int], among: Players) -> Verdict:
    """Judge the players on a game that is resumed from a state with few fish."""

    def steps(player: Implementation) -> Iterable[Step[Any]]:
        yield from problem.strategies.lead_in(state)
        yield from player.resume(state, *how_far)

    game = _Game(steps, None, CHEAP_SECONDS, (state, *how_far))
    return _judge(problem, game, among, only=None, related=False)


def crosscheck_batch(
    name: str, answers: Callable[[list[Case]], Iterable[int]], trials: Sequence[Trial], seconds: float
) -> tuple[int, Discrepancy] | None:
    """The place of the first wrong answer in a batch; 0 if the batch fails as a whole."""
    try:
        got = _call(name, "answers", lambda: list(answers([case for case, _ in trials])), seconds)
    except _Fault as fault:
        return 0, fault.discrepancy
    if len(got) != len(trials):
        return 0, _wrong(name, "answers", f"{len(got)} answers", len(trials))
    for place, (answer, trial) in enumerate(zip(got, trials, strict=True)):
        if not _same(answer, trial.answer):
            return place, _wrong(name, "answers", answer, trial.answer)
    return None


def _game(case: Case, seconds: float) -> _Game:
    return _Game(lambda player: player.trace(case), case, seconds)


def _without_oracle(among: Players) -> Players:
    return {name: player for name, player in among.items() if name != ORACLE}


def _judge(problem: Problem, game: _Game, among: Players, only: str | None, related: bool) -> Verdict:
    suspects = [name for name in among if only in (None, name)]
    lawless = {}
    for witness in sorted(among, key=lambda name: name == only):
        try:
            reference = _lawful_run(problem, game, witness, among[witness])
            break
        except _Fault as fault:
            lawless[witness] = fault.discrepancy
    else:
        return Verdict([lawless[name] for name in suspects], None)
    found = []
    for name in suspects:
        try:
            if name != witness:
                _follow(problem, game, name, among[name], reference, witness)
            if related:
                _compare_runs(problem, game, name, among[name], reference)
            if name in lawless:
                found.append(lawless[name])  # it was right only the second time
        except _Fault as fault:
            found.append(fault.discrepancy)
    return Verdict(found, reference)


def _lawful_run(problem: Problem, game: _Game, name: str, player: Implementation) -> Run:
    trace = _call(name, "trace", lambda: [_canonical(step) for step in game.steps(player)], game.seconds)
    run = Run(trace, game.case, resumed=game.resumed)
    if game.case is not None:
        run = run._replace(answer=_call(name, "answer", lambda: player.answer(game.case), game.seconds))
        if type(run.answer) is not int:
            raise _Fault(_wrong(name, "answer", repr(run.answer), "an int"))
    _keep(name, run, _call(name, "trace", lambda: broken(problem.laws, run), game.seconds))
    return run


def _follow(
    problem: Problem, game: _Game, name: str, player: Implementation, reference: Run, witness: str
) -> None:
    """Stops at the first wrong step, after which a run might grow without bound."""
    at = 0

    def first_wrong() -> tuple[Step[Any] | None, Step[Any] | None] | None:
        nonlocal at
        for got, expected in zip_longest(map(_canonical, game.steps(player)), reference.trace):
            if got != expected:
                return got, expected
            at += 1
        return None

    try:
        wrong = _call(name, "trace", first_wrong, game.seconds)
    except _Fault as fault:
        due = reference.trace[min(at, len(reference.trace) - 1)]
        placed = fault.discrepancy._replace(round=due.round, phase=due.phase, expected=due, reference=witness)
        raise _Fault(placed) from None
    if wrong:
        got, expected = wrong
        now, phase, _ = expected or reference.trace[-1]
        laws = _laws_broken_by(problem, reference, at, got) if got and expected else []
        raise _Fault(Discrepancy(name, "differs", now, phase, "", got, expected, witness, laws))
    if game.case is not None:
        answer = _call(name, "answer", lambda: player.answer(game.case), game.seconds)
        if not _same(answer, reference.answer):
            raise _Fault(_wrong(name, "answer", repr(answer), reference.answer))


def _compare_runs(problem: Problem, game: _Game, name: str, player: Implementation, run: Run) -> None:
    def play(case: Case) -> Trace | None:
        affordable = not problem.search.is_costly(Trial(case, problem.answer(case)))
        return list(player.trace(case)) if affordable else None

    laws = [law for law in problem.laws if law.related]
    _keep(name, run, _call(name, "trace", lambda: broken(laws, run, play), game.seconds))


def _laws_broken_by(problem: Problem, reference: Run, at: int, step: Step[Any]) -> list[Broken]:
    run = reference._replace(trace=[*reference.trace[:at], step, *reference.trace[at + 1 :]], answer=None)
    try:
        return [law for law in broken(problem.laws, run) if law.at == at]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return []  # the step does not hold a state at all


def _keep(name: str, run: Run, laws: list[Broken]) -> None:
    if laws:
        first = [law for law in laws if law.at == laws[0].at]
        if not run.trace:
            raise _Fault(Discrepancy(name, "breaks a law", None, "trace", "It gives no steps.", laws=first))
        step = run.trace[laws[0].at]
        raise _Fault(Discrepancy(name, "breaks a law", step.round, step.phase, got=step, laws=first))


def _canonical(step: Step[Any]) -> Step[Any]:
    hash(step)  # a step that can change could be right now and wrong later
    return Step(*step)


def _same(got: object, expected: int | None) -> bool:
    return type(got) is int and got == expected


def _wrong(name: str, function: str, got: object, expected: object) -> Discrepancy:
    return Discrepancy(name, "gives a wrong answer", None, function, f"It gives {got}, not {expected}.")


def _call(name: str, function: str, work: Callable[[], T], seconds: float, *allowed: type[Exception]) -> T:
    try:
        return limited(work, seconds)
    except allowed:
        raise
    except (Exception, SystemExit) as error:
        kind: Kind = "does not end" if isinstance(error, Runaway) else "raises"
        detail = "".join(traceback.format_exception(error, limit=-3)).rstrip()
        raise _Fault(Discrepancy(name, kind, None, function, detail)) from None
