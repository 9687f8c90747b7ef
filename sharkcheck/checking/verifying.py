"""Whether a problem's own parts agree with one another."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from sharkcheck.cases import answers
from sharkcheck.cases.mistakes import quoted
from sharkcheck.cases.search import published, search_of
from sharkcheck.checking.options import options_from
from sharkcheck.checking.session import Session
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.parts import PartFile
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.programs import compiling, inputs
from sharkcheck.programs.inputs import Draft
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.programs.skips import Origin, Skip
from sharkcheck.programs.trusted import case_of
from sharkcheck.report.verdicts import verdict_name
from sharkcheck.running.program import Call

T = TypeVar("T")

DRAWS, DRAW_SECONDS = 100, 5.0
"""For each generator."""
REDRAWS = 3
REJECTED_SECONDS = 20.0


class Verification(NamedTuple):
    faults: list[str]
    notes: list[str]
    cases: int


def verify(problem: Problem) -> Verification:
    """Return a sentence for each part that is at fault."""
    verifier = _Verifier()
    try:
        with problem.in_use(options_from().jobs):
            if isinstance(problem, ProgramProblem):
                verifier.programs(problem)
            else:
                verifier.functions(problem)
    except CannotCheck as error:
        verifier.faults.setdefault("", str(error))
    return Verification(list(dict.fromkeys(verifier.faults.values())), verifier.notes, verifier.cases)


class _Verifier:
    def __init__(self) -> None:
        self.faults: dict[str, str] = {}
        """The first of each part."""
        self.notes: list[str] = []
        self.cases = 0

    def functions(self, problem: Problem) -> None:
        """The cross-checks under pytest go much further."""
        for case in chain(published(problem), _for_a_while(search_of(problem).cheap(0))):
            self.cases += 1
            try:
                if problem.validate:
                    problem.validate(case.input)
            except IllegalInput as error:
                self._fault(
                    inputs.rejected(
                        Draft(case.input, Origin(quoted(case.input))), "validate", say(error.phrase)
                    )
                )
            if not case.is_costly:
                self._compare(problem, "solve", case, answers.expected(problem, case.input))

    def programs(self, problem: ProgramProblem) -> None:
        tools, parts = problem.tools, problem.tools.parts
        tools.build_all(every_trusted=True)
        problem.prepare()
        runnable = [file for file in parts.trusted if self._is_usable(problem.trusted.pool, file)]
        drafts = chain(
            [Draft("", Origin(_("no input")))] * parts.has_no_input,
            map(inputs.fixed, parts.fixed),
            (inputs.single(tools, file) for file in parts.single_generators),
        )
        self._try(problem, runnable, inputs.legal(tools, drafts))
        for index, file in enumerate(parts.generators):
            self._try(problem, runnable, _for_a_while(inputs.legal(tools, inputs.generated(tools, index, 0))))
            one, other = (_texts(islice(inputs.generated(tools, index, 0), REDRAWS)) for _time in range(2))
            if one != other:
                sentence = _("The generator {name} gives different inputs for the same seed.")
                self.faults.setdefault(file.name, sentence.format(name=file.name))
        for file in parts.rejected:
            if self._is_usable(tools.pool, file):
                self._reject(problem, file)

    def _is_usable(self, build: Callable[[PartFile], object], file: PartFile) -> bool:
        """A language that sharkcheck does not run is no fault of the problem's."""
        try:
            with compiling.naming(file):
                compiling.language_named_by(file)
        except CannotCheck as error:
            self.notes.append(str(error))
            return False
        try:
            build(file)
        except CannotCheck as error:
            self.faults.setdefault(file.name, str(error))
        return file.name not in self.faults

    def _try(self, problem: ProgramProblem, trusted: list[PartFile], drafts: Iterable[Draft | Skip]) -> None:
        """Without an answer in a file, the first trusted solution's is the one to match."""
        for draft in drafts:
            if isinstance(draft, Skip):
                self._fault(draft)
                continue
            self.cases += 1
            expected = (
                None if draft.answer is None else TestCase(draft.text, draft.answer, origin=draft.origin)
            )
            for pool in (problem.trusted.pool(file) for file in trusted if file.name not in self.faults):
                case = case_of(pool, draft, pool.once(Call(draft.text)))
                if isinstance(case, Skip):
                    self._fault(case)
                else:
                    expected = expected or case
                    self._compare_programs(problem, pool.name, expected, case.answer)

    def _compare_programs(self, problem: ProgramProblem, name: str, expected: TestCase, got: str) -> None:
        checker = problem.tools.parts.checker
        ruling = checker and problem.comparison.ruling(expected.input, expected.answer, got)
        if checker and ruling and ruling.outcome != "right":
            sentence = _(
                "The checker {checker} rejects the answer of {name} to {input}, from {origin}: {reason}."
            )
            sentence = sentence.format(
                checker=checker.name,
                name=name,
                input=quoted(expected.input),
                origin=expected.origin,
                reason=ruling.message,
            )
            self.faults.setdefault(name, sentence)
        elif not checker and not problem.comparison.cannot_tell(expected.answer, got):
            self._compare(problem, name, expected, got)

    def _compare(self, problem: Problem, name: str, expected: TestCase, got: str) -> None:
        if not answers.agrees(problem, expected.input, expected.answer, got):
            sentence = _("{name} answers {got} to {input}, where {answer} is expected.").format(
                name=name, got=quoted(got), input=quoted(expected.input), answer=quoted(expected.answer)
            )
            self.faults.setdefault(name, sentence)

    def _reject(self, problem: ProgramProblem, file: PartFile) -> None:
        language = problem.tools.pool(file).built.language
        options = replace(options_from(seed=0, time=REJECTED_SECONDS), problem=problem, language=language)
        report = Session([file.path], options).only_report()
        if report.verdict in ("passed", "not-checked", "compile-error"):
            sentence = _("{name} should fail, but its verdict is: {verdict}.")
            self.faults[file.name] = sentence.format(name=file.name, verdict=verdict_name(report))
        else:
            self.notes.append(
                _("{name} fails, as it should: {verdict}.").format(
                    name=file.name, verdict=verdict_name(report)
                )
            )

    def _fault(self, skip: Skip) -> None:
        self.faults.setdefault(skip.program, skip.sentence)


def _for_a_while(items: Iterator[T]) -> Iterator[T]:
    deadline = time.monotonic() + DRAW_SECONDS
    for item in islice(items, DRAWS):
        yield item
        if time.monotonic() > deadline:
            return


def _texts(drafts: Iterable[Draft | Skip]) -> list[int]:
    return [hash(draft.text) for draft in drafts if isinstance(draft, Draft)]
