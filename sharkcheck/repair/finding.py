"""From a wrong program to versions of it that deserve a whole check."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from sharkcheck.building.built import Built
from sharkcheck.problem.search import TestCase
from sharkcheck.repair import kinds, prints
from sharkcheck.repair.edit import Candidate, Proposal
from sharkcheck.repair.kinds import declarations
from sharkcheck.repair.lines import Original
from sharkcheck.repair.pool import IsRight, Pool
from sharkcheck.repair.ranking import Clues, with_clues
from sharkcheck.repair.search import Search
from sharkcheck.repair.variants.compiled import JavaVariants, NativeVariants
from sharkcheck.repair.variants.python import PythonVariants
from sharkcheck.repair.variants.trial import Variants
from sharkcheck.repair.workers import Allowance, Workers
from sharkcheck.repair.writing import Writer
from sharkcheck.report import LineEdit

CASES_FOR_PRINTS = 6


class Evidence(NamedTuple):
    """What the check knows about the program."""

    failed: Sequence[TestCase]
    """The counterexample comes first."""
    others: Iterator[TestCase]
    """Cheap cases, the smallest early."""
    is_right: IsRight
    clues: Clues


class Offer(NamedTuple):
    """A version of the user's text."""

    text: str
    edits: tuple[LineEdit, ...]
    refute: Callable[[Sequence[TestCase]], None]
    """Tells the search of cases that it fails."""


def offers(built: Built, evidence: Evidence, allowance: Allowance, scratch: Path) -> Generator[Offer]:
    """Yield the likeliest first. Raise OutOfTime at the deadline, or CannotBuild."""
    assert built.language.grammar
    code = Writer(built.text, built.language.grammar)
    original = Original(built, code)
    for proposal in filter(original.can_take, declarations.for_faults(code, evidence.clues.faults)):
        candidate = frozenset(proposal.edits)
        yield Offer(original.changed(candidate), original.line_edits(candidate), lambda _cases: None)
    unwanted = list(filter(original.can_take, prints.deletions(code)))
    proposals = with_clues(
        code, list(filter(original.can_take, kinds.proposals(code, allowance.check))), evidence.clues
    )
    variants = variants_of(built, code, [*unwanted, *proposals], scratch, allowance.deadline)
    unwanted = [each for each in variants.proposals[: len(unwanted)] if each in unwanted]
    with Workers(variants, allowance) as workers:
        few = list(islice(evidence.others, CASES_FOR_PRINTS))
        root: Candidate = frozenset()
        if len(unwanted) > 1:
            root = prints.debug_prints(workers, unwanted, [*evidence.failed[:1], *few], evidence.is_right)
        pool = Pool(workers, evidence.is_right)
        pool.fill(root, evidence.failed, chain(few, evidence.others))
        search = Search(workers, pool, variants.proposals, root)
        for candidate in search.repairs():
            yield Offer(
                original.changed(candidate), original.line_edits(candidate), partial(search.refute, candidate)
            )


def variants_of(
    built: Built, code: Writer, proposals: Sequence[Proposal], scratch: Path, deadline: float
) -> Variants:
    if code.is_python:
        return PythonVariants(code, proposals, built.program)
    return (JavaVariants if code.grammar == "java" else NativeVariants)(
        built, code, proposals, scratch / "schema", deadline
    )
