"""Find every listed misreading with the corpus off, shrink it, save the case, and tabulate what catches it.

    python -m benchmarks.misreadings [PROBLEM ...]

It rewrites corpus/*/misreading-*.toml and the tables at the end of docs/misreadings.md. It fails if the
search misses a misreading, or ends on a case larger than its known witness.
"""

import csv
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from benchmarks.built_in import catalogue_of
from sharkcheck.cases import corpora
from sharkcheck.cases.answers import laid_out
from sharkcheck.cases.lookup import problem_named
from sharkcheck.cases.search import search_of
from sharkcheck.cases.shrinking import shrink, size
from sharkcheck.problem.discovery import originals
from sharkcheck.problem.law import TracedRun, as_law, broken
from sharkcheck.problem.misreading import Misreading
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase, mixed
from sharkcheck.problem.trace import Trace

PAGE = Path(__file__).parents[1] / "docs" / "misreadings.md"
GENERATED = "<!-- python -m benchmarks.misreadings writes the rest of this page -->\n"
HEADING = "\n### "
SEED = 0
BUDGET = 3000
KIND = "misreading"


class Known(NamedTuple):
    """A misreading and its witness, from a source independent of the catalogue."""

    problem: Problem
    id: str
    input: str
    right: str
    wrong: str
    samples: int


class Caught(NamedTuple):
    misreading: Misreading
    after: int
    """How many cases the search ran."""
    smallest: TestCase


def known_witnesses() -> list[Known]:
    with Path(__file__).with_name("known_witnesses.tsv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t")
    known = []
    for name, id, text, right, wrong, shown in rows:
        problem = problem_named(name)
        known.append(Known(problem, id, laid_out(problem, text.replace("/", "\n")), right, wrong, int(shown)))
    return known


def bulk(problem: Problem, text: str) -> tuple[object, ...]:
    """Return an input's size, without the numbers that only break ties."""
    return size(problem, text)[:2]


@cache
def samples(problem: Problem) -> list[TestCase]:
    """Return the statement's own samples, without the other published cases."""
    return [
        search_of(problem).case(case.input, case.entry.answer)
        for case in corpora.load(problem, problem.corpus)[0]
        if case.entry.kind == "published" and "sample" in case.entry.why
    ]


def exposing(
    problem: Problem, misreadings: Sequence[Misreading], cases: Iterable[TestCase]
) -> TestCase | None:
    """Return the first case that a program with these misreadings gets wrong, or None."""
    catalogue = catalogue_of(problem)
    rules = catalogue.rules(misreadings)

    def exposes(case: TestCase) -> bool:
        right = " ".join(case.answer.split())
        return catalogue.played(rules, case.input, right).answer != right

    return next(filter(exposes, cases), None)


@cache
def searched(problem: Problem) -> list[TestCase]:
    """Return the search's first cases. Costly ones are left out where each takes seconds."""
    search = search_of(problem)
    return list(islice(mixed(search, SEED) if search.is_tuned else search.cheap(SEED), BUDGET))


@cache
def _simplest(problem: Problem) -> list[tuple[tuple[object, ...], TestCase]]:
    """Return the shrinker's far cases with their sizes, smallest first. They serve every misreading."""
    assert problem.shrinker
    largest = max((case.input for case in samples(problem)), key=partial(size, problem))
    cases = filter(None, search_of(problem).cases(list(problem.shrinker.far(largest))))
    return sorted(((size(problem, case.input), case) for case in cases), key=lambda sized: sized[0])


def catch(problem: Problem, misreading: Misreading) -> Caught | None:
    """Search for a misreading and shrink the case. Return None if the search misses it."""
    first_failing = partial(exposing, problem, [misreading])
    found = first_failing(searched(problem))
    if found is None:
        return None
    smallest = shrink(problem, found, first_failing)
    bound = size(problem, smallest.input)
    smaller = (case for _, case in takewhile(lambda sized: sized[0] < bound, _simplest(problem)))
    if simpler := first_failing(smaller):
        smallest = shrink(problem, simpler, first_failing)
    return Caught(misreading, searched(problem).index(found) + 1, smallest)


def save(problem: Problem, caught: Sequence[Caught], folder: Path) -> None:
    """Replace the witnesses in a corpus. Misreadings with the same witness share an entry."""
    ids: dict[TestCase, list[str]] = {}
    for misreading, _, case in caught:
        ids.setdefault(case, []).append(misreading.id)
    for old in corpora.load(problem, folder)[0]:
        if old.entry.kind == KIND:
            old.path.unlink()
    for case, names in ids.items():
        entry = corpora.entry(problem, case, f"A smallest case that exposes: {', '.join(names)}", KIND)
        corpora.add(problem, folder, entry._replace(exposes=tuple(names)))


def _first_law_broken(problem: Problem, misreading: Misreading, text: str) -> str:
    catalogue = catalogue_of(problem)

    def trace_of(text: str) -> Trace:
        return catalogue.trace([misreading], text)

    answer, laws = catalogue.answer([misreading], text), map(as_law, problem.laws)
    breaches = [] if answer is None else broken(laws, TracedRun(trace_of(text), text, answer), trace_of)
    return breaches[0].law.sentence if breaches else "none"


def table(problem: Problem, caught: Sequence[Caught]) -> Iterator[str]:
    yield f"{HEADING}{problem.title}\n"
    yield f"| Id | Title | What the program does | Samples (of {len(samples(problem))}) | Law | Search |"
    yield "|---|---|---|--:|---|--:|"
    for misreading, after, smallest in caught:
        shown = sum(bool(exposing(problem, [misreading], [sample])) for sample in samples(problem))
        law = _first_law_broken(problem, misreading, smallest.input)
        does = str(misreading.does).replace("<", "&lt;")
        yield f"| `{misreading.id}` | {misreading.heading} | {does} | {shown} | {law} | {after} |"


def _rewrite(problem: Problem, lines: Iterable[str]) -> None:
    """Replace one problem's table in the page."""
    prose, _, rest = PAGE.read_text(encoding="utf-8").partition(GENERATED)
    tables = [
        f"{HEADING}{table}" for table in rest.split(HEADING)[1:] if not table.startswith(f"{problem.title}\n")
    ]
    tables.append("\n".join(lines) + "\n")
    PAGE.write_text(prose + GENERATED + "".join(sorted(tables)), encoding="utf-8")


def main(names: Sequence[str]) -> int:
    troubles = []
    known = {(one.problem, one.id): one.input for one in known_witnesses()}
    for problem in list(map(problem_named, names)) or originals():
        assert problem.corpus
        caught = []
        for misreading in catalogue_of(problem).listed:
            found, witness = catch(problem, misreading), known.get((problem, misreading.id))
            if found is None:
                troubles.append(f"{problem.id} {misreading.id}: not found in {BUDGET} cases")
                continue
            caught.append(found)
            if witness and bulk(problem, found.smallest.input) > bulk(problem, witness):
                troubles.append(f"{problem.id} {misreading.id}: larger than its known witness")
        save(problem, caught, problem.corpus)
        _rewrite(problem, table(problem, caught))
        print(
            f"{problem.id}: found {len(caught)} of {len(catalogue_of(problem).listed)}, "
            f"the last after {max(one.after for one in caught)} cases"
        )
    print("\n".join(troubles) or "Each was found, and shrunk to no larger than any known witness.")
    return 1 if troubles else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
