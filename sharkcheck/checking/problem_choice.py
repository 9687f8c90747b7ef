"""Which problem one solution is checked against: the one that was given, a library's, or a built-in one."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self

from sharkcheck.cases.lookup import problem_ids
from sharkcheck.checking.clues import Clues, clues_in
from sharkcheck.checking.identify import CONFIRMING, identify, samples_passed
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.machine_faults import broken_runtime
from sharkcheck.checking.options import Options
from sharkcheck.checking.problems import Candidate, Problems
from sharkcheck.checking.solution import Solution
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.problem.record import Problem
from sharkcheck.programs.problem import ProgramProblem, how_to_write_a_generator


class UnknownProblem(CannotCheck):
    """Nothing tells which problem a solution is for."""


class ProblemChoice:
    """Every problem that it considers is in use until its block ends."""

    def __init__(self, options: Options, problems: Problems, machine: Machine) -> None:
        self._options, self._problems, self._machine = options, problems, machine
        self._clues = Clues()
        self._candidates: list[Candidate] = []
        self._used: list[Problem] = []
        self._uses = ExitStack()

    def __enter__(self) -> Self:
        if self._options.problem:
            self._use(self._options.problem)
        return self

    def __exit__(self, *_: object) -> None:
        self._uses.close()

    @property
    def compiling(self) -> list[str]:
        made_of_programs = (each for each in self._used if isinstance(each, ProgramProblem))
        return [name for problem in made_of_programs for name in list(problem.tools.compiling)]

    @property
    def likely(self) -> Problem | None:
        """The one problem that the file speaks of, if there is one."""
        named = [each.problem for each in self._candidates if each.is_plain] or self._clues.plain
        return named[0] if len(named) == 1 else None

    def read(self, path: Path, source: str) -> None:
        """Note the problems that a solution's path and text mention."""
        if not self._options.problem:
            self._clues, self._candidates = clues_in(path, source), self._problems.candidates(path, source)
            for candidate in self._candidates:
                self._use(candidate.problem)

    def prepared(self) -> list[Problem]:
        """Return the problems that it may be for, the likeliest first, with their programs built."""
        if self._options.problem:
            self._options.problem.prepare()
            return [self._options.problem]
        self._candidates = list(filter(_works, self._candidates))
        if likely := self.likely:
            return [likely]
        return [*(each.problem for each in self._candidates), *self._clues.likeliest_first()]

    def of(self, solution: Solution) -> tuple[Problem, list[str]]:
        """Return the problem, and notes on how it was chosen."""
        if self._options.problem:
            return self._options.problem, []
        passed = {
            each: samples_passed(solution, each.problem, self._options, self._machine)
            for each in self._candidates
            if _works(each)
        }
        if passed and passed[best := max(passed, key=passed.__getitem__)] >= (
            1 if best.is_plain else CONFIRMING
        ):
            return best.problem, []
        plain = [each.problem for each in passed if each.is_plain]
        clues = self._clues._replace(hinted=(), plain=()) if plain else self._clues
        identified = identify(solution, clues, self._options, self._machine)
        doubtful = [each.problem for each in passed]
        if identified and identified.is_doubtful:
            doubtful += [] if clues.unknown_number else [identified.problem]
            identified = None
        if plain and not (identified and identified.is_sure):
            sentence = _("It was taken for {problem} by its name or text alone. If that is wrong, give -p.")
            return plain[0], [sentence.format(problem=say(plain[0].name))]
        if identified is None:
            reason = broken_runtime(solution.built)
            raise (CannotCheck(reason) if reason else UnknownProblem(self._advice(doubtful)))
        named = plain or clues.hinted
        if not identified.is_sure:
            sentence = _(
                "It was taken for {problem} only by its wording or by what it reads. If not, give -p."
            )
        elif named and identified.problem not in named:
            sentence = _(
                "Its path or text speaks of {named}, but it answers {problem}, and was checked as that."
            )
        else:
            sentence = ""
        note = sentence.format(
            named=say(named[0].name) if named else "", problem=say(identified.problem.name)
        )
        return self._use(self._problems.completed(identified.problem)), [note] if note else []

    def _use(self, problem: Problem) -> Problem:
        self._uses.enter_context(problem.in_use(self._options.jobs))
        self._used.append(problem)
        return problem

    def _advice(self, doubtful: list[Problem]) -> str:
        parts = self._options.parts
        if doubtful:
            sentence = _(
                "It may be for {problem}, but does not answer its samples. If it is, give -p {name}."
            )
            return sentence.format(problem=say(doubtful[0].name), name=doubtful[0].id)
        if parts.trusted:
            return how_to_write_a_generator()
        if parts.generators:
            return _(
                "A generator needs something to give the answers: a trusted solution with --against, or -p."
            )
        if number := self._clues.unknown_number:
            sentence = _(
                "Its path or text gives problem {number}, which is not known here. To check it, give a "
                "trusted solution with --against and a generator with --generator. If it is for a known "
                "problem, say which with -p: {names}."
            )
            return sentence.format(number=number, names=problem_ids())
        sentence = _(
            "Neither its name, its text nor its answers tell which problem this is for. "
            "Say which with -p: {names}, or a problem's .py file or folder. "
            "For any other problem, give --against and --generator."
        )
        return sentence.format(names=problem_ids())


def _works(candidate: Candidate) -> bool:
    """Return whether a candidate can be checked against. If not, and it is surely the one, say why."""
    try:
        candidate.problem.prepare()
    except CannotCheck:
        if candidate.is_plain:
            raise
        return False
    return True
