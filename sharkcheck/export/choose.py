"""Which cases to export: the same ones every time."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from sharkcheck.cases import answers, corpora
from sharkcheck.cases.mistakes import quoted
from sharkcheck.cases.search import search_of
from sharkcheck.cases.shrinking import size
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.misreading import Catalogue, Misreading
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Search, TestCase

MOST_CASES = 60
SEED = 0
SMALL_TRIES = 20
"""How many of the search's first cases are tried before the large ones."""
MORE_TRIES = 5_000
"""How many more are tried, for a listed misreading that none of those exposes."""

Goal = TypeVar("Goal", bound=Hashable)


class Chosen(NamedTuple):
    name: str
    input: str
    output: str
    is_sample: bool


class Selection(NamedTuple):
    cases: list[Chosen]
    missed: list[str]
    """The listed misreadings, events and extremes that no case shows."""


def choose(problem: Problem, most: int = MOST_CASES) -> Selection:
    """Choose the samples, the cases that expose misreadings or reach extremes, and more from the search."""
    search, catalogue = search_of(problem), problem.misreadings
    samples = _by_size(problem, _answered(problem, problem.samples))
    large = search.coverage_cases()
    reaches = _reaches(search, large)
    extreme = cover(reaches, most - len(samples)) if search.events or search.extremes else large
    exposes = _exposes(problem, catalogue, extreme) if catalogue else {}
    rules = cover(exposes, most - len(samples) - len(extreme))

    small = [case for case in rules if case not in extreme]
    kinds: dict[TestCase, str] = {}
    for kind, cases in (("sample", samples), ("rules", small), ("extreme", extreme)):
        for case in _by_size(problem, cases):
            kinds.setdefault(case, kind)
    others = chain(islice(search.cheap(SEED), SMALL_TRIES, None), islice(search.cheap(SEED), SMALL_TRIES))
    while len(kinds) < most and (other := next(others, None)):
        kinds.setdefault(other, "more")
    _confirm(problem, list(kinds))
    chosen = [
        Chosen(f"{nth:02}-{kind}", case.input, f"{case.answer}\n", kind == "sample")
        for nth, (case, kind) in enumerate(kinds.items(), 1)
    ]
    exposed = {one for case in rules for one in exposes[case]}
    reached = {name for case in extreme for name in reaches[case]}
    missed = [one.id for one in (catalogue.listed if catalogue else ()) if one not in exposed]
    missed += [name for name in (*search.events, *search.extremes) if name not in reached]
    return Selection(chosen, missed)


def cover(shows: Mapping[TestCase, set[Goal]], room: int) -> list[TestCase]:
    """Return a greedy set cover: each time, the first of the cases that show the most that is new."""
    chosen: list[TestCase] = []
    left = {goal for goals in shows.values() for goal in goals}
    while left and len(chosen) < room:
        chosen.append(max(shows, key=lambda case: len(shows[case] & left)))
        left -= shows[chosen[-1]]
    return chosen


def _answered(problem: Problem, inputs: Iterable[str]) -> list[TestCase]:
    return [search_of(problem).case(text, answers.answer(problem, text)) for text in inputs]


def _by_size(problem: Problem, cases: Iterable[TestCase]) -> list[TestCase]:
    return sorted(cases, key=lambda case: (case.is_costly, size(problem, case.input)))


def _reaches(search: Search, cases: Sequence[TestCase]) -> dict[TestCase, set[str]]:
    goals = {**dict.fromkeys(search.events, 1), **search.extremes}
    return {
        case: {name for name, goal in goals.items() if measured[name] >= goal}
        for case, measured in zip(cases, search.measure([case.input for case in cases]), strict=True)
    }


def _exposes(
    problem: Problem, catalogue: Catalogue, large: Sequence[TestCase]
) -> dict[TestCase, set[Misreading]]:
    """Return cases, and the misreadings that each is counted on to expose.

    The corpus's minimal cases come first, so that a failure can be followed by hand. What they leave goes to
    the first other case that exposes it.
    """
    fresh = search_of(problem).cheap(SEED)

    def exposed(case: TestCase, among: Iterable[Misreading]) -> set[Misreading]:
        misread = ((one, catalogue.answer([one], case.input)) for one in among)
        return {
            one
            for one, got in misread
            if got is None or not answers.agrees(problem, case.input, case.answer, got)
        }

    def first_exposers(
        cases: Iterable[TestCase], among: Iterable[Misreading]
    ) -> dict[TestCase, set[Misreading]]:
        found, left = {}, set(among)
        for case in cases:
            if not left:
                break
            if new := exposed(case, left):
                found[case] = new
                left -= new
        return found

    witnesses = _by_size(problem, _answered(problem, set(corpora.witnesses(problem).values())))
    minimal = cover({case: exposed(case, catalogue.listed) for case in witnesses}, MOST_CASES)
    exposes = first_exposers(chain(minimal, islice(fresh, SMALL_TRIES), large), catalogue.members)
    return exposes | first_exposers(
        islice(fresh, MORE_TRIES), set(catalogue.listed).difference(*exposes.values())
    )


def _confirm(problem: Problem, cases: Sequence[TestCase]) -> None:
    """Check each answer against the problem's other sources, the oracle too unless that takes seconds."""
    for case, in_bulk in zip(cases, search_of(problem).answers([case.input for case in cases]), strict=True):
        others = [in_bulk, answers.answer(problem, case.input)]
        others += [] if case.is_costly else [answers.expected(problem, case.input)]
        if not all(
            other is not None and answers.agrees(problem, case.input, case.answer, other) for other in others
        ):
            message = _("Nothing was written: the problem's own answers disagree on the input {input}.")
            raise CannotCheck(message.format(input=quoted(case.input)))
