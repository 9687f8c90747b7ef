"""One solution, from its file to its Report."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

from sharkcheck.building import adapting
from sharkcheck.building.build import Built, CompileError, build
from sharkcheck.building.command import command_program
from sharkcheck.building.languages import language_of
from sharkcheck.building.working_copy import Change
from sharkcheck.cases.search import search_of
from sharkcheck.checking import problem_doubts
from sharkcheck.checking.case_order import CaseOrder
from sharkcheck.checking.counterexample import (
    INPUT,
    counterexample_of,
    is_shown_cut,
    last_counterexample,
    outcome_on,
    remember,
    save,
    store,
)
from sharkcheck.checking.executor import Executor
from sharkcheck.checking.io_mistakes import confirmed_cause, io_mistakes
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.judge_warnings import warnings_of
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.machine_faults import machine_fault
from sharkcheck.checking.options import Options
from sharkcheck.checking.other_builds import passing_build
from sharkcheck.checking.problem_choice import ProblemChoice, UnknownProblem
from sharkcheck.checking.problems import Problems
from sharkcheck.checking.reached import reached_in_words
from sharkcheck.checking.samples import varied_samples
from sharkcheck.checking.scheduler import Scheduler
from sharkcheck.checking.solution import Function, Solution
from sharkcheck.checking.triage import WRONG, Finding
from sharkcheck.checking.undefined import undefined_behaviour
from sharkcheck.checking.worst import worst_finding
from sharkcheck.errors import CannotCheck, ProblemError
from sharkcheck.i18n import _, say
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Listing, Report, Slowest, Slowness
from sharkcheck.running.runners import isolation
from sharkcheck.source.reading import Source, read_source

Stage = Literal["waiting", "building", "searching", "shrinking", "explaining", "repairing", "done"]


class Check:
    """Builds, searches, shrinks and explains. `report` is always up to date, so Ctrl-C loses nothing."""

    def __init__(
        self,
        solution: Path | Source | Function | None,
        options: Options,
        order: CaseOrder,
        problems: Problems,
        machine: Machine,
        known_as: Path | None = None,
    ) -> None:
        """`solution` is None only if the options give a command. `known_as` may be a path in a zip."""
        self._options, self._order, self._machine = options, order, machine
        self._problems = problems
        self._source = solution if isinstance(solution, Source) else None
        solution = self._solution = solution.path if isinstance(solution, Source) else solution
        self._path = known_as or (solution if isinstance(solution, Path) else None)
        self._known_as = self._path or _name(solution, options)
        self._choice = ProblemChoice(options, problems, machine)
        self._executor: Executor | None = None
        self._failed: set[frozenset[Change]] = set()
        self._found: tuple[Judge, Finding] | None = None
        self.stage: Stage = "waiting"
        self.report = Report(
            path=str(self._known_as),
            problem=options.problem.id if options.problem else None,
            verdict="not-checked",
            seed=options.seed,
            title=say(options.problem.name) if options.problem else "",
        )

    @property
    def cases(self) -> int:
        return max(self.report.cases, self._executor.cases if self._executor else 0)

    @property
    def compiling(self) -> list[str]:
        """The names of the problem's own programs that are being built."""
        return self._choice.compiling if self.stage == "building" else []

    def run(self) -> Report:
        try:
            with self._choice:
                self._find_a_fault()
                if self._found and self._options.repair:
                    self._repair(*self._found)
        finally:
            self._found = self._found if self._options.is_of_a_repair else None
            self.stage = "done"
        return self.report

    def _find_a_fault(self) -> None:
        began, self.stage = time.monotonic(), "building"
        blank = self.report
        try:
            solution = self._prepared()
            while other := self._check(solution):
                self.report, self._executor = blank, None
                solution = self._prepared(other)
        except CompileError as error:
            if self.report.problem is None and (likely := self._choice.likely):
                self._update(problem=likely.id, title=say(likely.name))
            self._update(verdict="compile-error", faults=error.faults, notes=error.notes)
        except CannotCheck as error:
            if isinstance(error, ProblemError):
                self._update(verdict="not-checked", counterexample=None)
            self._note_first(str(error))
        except OSError as error:
            self._note_first(_("The system refused: {error}").format(error=error))
        except KeyboardInterrupt:
            if self.report.verdict == "not-checked":
                self._note_first(
                    _("Stopped after {count:,} cases, with no fault so far.").format(count=self.cases)
                )
            elif self.report.passed:
                self._note(_("Stopped before the sanitizers had looked for undefined behaviour."))
            else:
                self._note(
                    _("Stopped early: the input may not be the smallest, and the cause was not sought.")
                )
            raise
        finally:
            if self.report.isolated is False:
                self._note(isolation() or "")
            self._update(cases=self.cases, seconds=round(time.monotonic() - began, 3))
            self._executor = None

    def _update(self, **found: Any) -> None:
        self.report = replace(self.report, **found)

    def _note(self, *notes: str) -> None:
        self._update(notes=self.report.notes + notes)

    def _note_first(self, *notes: str) -> None:
        self._update(notes=notes + self.report.notes)

    def _prepared(self, built: Built | None = None) -> Solution:
        given, options, name = self._solution, self._options, self.report.path
        if callable(given):
            return Solution(name, given)
        language = options.language or (language_of(given) if given else None)
        if given is None or options.cmd:
            self._choice.read(given or Path(), options.cmd or "")
            solution = Solution(name, command_program(options.cmd or ""), language)
        else:
            self._update(language=language and language.id)
            built = built or self._build(given)
            solution = Solution(name, built.program, built.language, built)
            self._note(*built.notes)
            self._update(
                listing=Listing(built.source.text, built.language.id, built.note_lines, built.helpers)
            )
        self._update(language=solution.language and solution.language.id, isolated=isolation() is None)
        return solution

    def _build(self, path: Path) -> Built:
        source = self._source or read_source(path)
        self._update(listing=Listing(source.text, self.report.language))
        self._choice.read(path, source.text)
        build_with = cache(partial(build, source, self._options.language))
        with ThreadPoolExecutor(1) as beside:
            possible = beside.submit(self._choice.prepared)
            build_with(frozenset())
        return adapting.fewest_changes(build_with, list(map(varied_samples, possible.result())))

    def _problem(self, solution: Solution) -> Problem:
        try:
            problem, notes = self._choice.of(solution)
        except UnknownProblem:
            self._note_first(
                *(cause.message for cause in (solution.built.likely_causes if solution.built else ()))
            )
            raise
        self._note(*notes)
        self._update(problem=problem.id, title=say(problem.name))
        problem.prepare()
        return problem

    def _check(self, solution: Solution) -> Built | None:
        """Fill in the report. Return another build of the file, if that is right where this one fails."""
        with Executor(solution, self._problem(solution), self._options, self._machine) as self._executor:
            judge = Judge(self._executor)
            last = (
                None
                if self._options.is_of_a_repair
                else last_counterexample(judge.executor.problem, self._known_as)
            )
            finding = self._search(judge, last)
            if finding is None:
                was_searched = not (self._options.inputs or self._options.exhaustive)
                self._update(last_counterexample=last and outcome_on(last, judge, None, was_searched))
                return None
            if reason := machine_fault(judge, finding):
                self._update(verdict="not-checked", counterexample=None)
                raise CannotCheck(reason)
            if built := solution.built:
                self._failed.add(built.changes)
                if other := passing_build(judge, finding, built, self._options.language, self._failed):
                    return other
            self._update(verdict=finding.verdict, counterexample=counterexample_of(judge, finding))
            if self._options.is_of_a_repair:
                self._found = judge, finding
                return None
            self._describe(judge, finding, last)
            if finding.verdict in (*WRONG, "extra-output") or not finding.result.case.is_costly:
                self._found = judge, finding
            return None

    def _describe(self, judge: Judge, finding: Finding, last: TestCase | None) -> None:
        """Add all that is said of a failure. What stands above the counterexample is settled first."""
        from sharkcheck.checking import follow_up, slowness  # large, and a pass needs none of it

        problem, options = judge.executor.problem, self._options
        self._note_first(*finding.notes, *problem_doubts.about_a_failure(judge, finding))
        self._update(last_counterexample=last and outcome_on(last, judge, finding))
        if judge.right_cases and slowness.is_right_but_heavy(judge, finding):
            self._update(slowness=Slowness(judge.right_cases, (*_left_over_trace(judge), *finding.notes)))
        folder = save(finding)
        if folder and is_shown_cut(finding):
            sentence = _("The whole case is saved as input.txt, expected.txt and got.txt in {path}")
            self._note(sentence.format(path=folder))
            self._update(saved_in=str(folder))
        if finding.verdict == "extra-output":
            return
        if folder:
            remember(problem, self._known_as, folder)
        self.stage = "explaining"
        self._explain(judge, finding)
        if self.report.slowness and finding.verdict == "time-limit":
            self._update(slowness=slowness.study(judge, finding, self.report.slowness, options))
        if folder and not callable(self._solution):
            found = follow_up.commands(self.report, problem, self._path, options, folder / INPUT)
            self._update(commands=found)

    def _search(self, judge: Judge, last: TestCase | None) -> Finding | None:
        executor, options = judge.executor, self._options
        streams = self._order.streams(executor.problem, self._known_as, judge.tally, last)
        self._note(*streams.notes)
        executor.warm_up()
        self.stage = "searching"
        scheduler = Scheduler(judge, streams, options.budget, measure=options.reached)
        finding = worst_finding(judge, scheduler, lambda finding: self._confirmed(judge, finding))
        self._update(cases=scheduler.judged, reached=scheduler.reached)
        if scheduler.reached is not None:
            self._update(reached_in_words=reached_in_words(search_of(executor.problem), scheduler.reached))
        self._update(skipped=judge.tally.skipped)
        if reason := problem_doubts.why_unchecked(judge, finding):
            self._update(verdict="not-checked", counterexample=None)
            raise CannotCheck(reason)
        self._note(*judge.tally.notes())
        if finding is None:
            self._passed(judge, scheduler)
        return finding

    def _confirmed(self, judge: Judge, finding: Finding) -> None:
        self.stage = "shrinking" if finding.verdict in WRONG else "searching"
        self._update(verdict=finding.verdict)
        if not finding.result.case.is_costly:  # or the oracle takes seconds
            self._update(counterexample=counterexample_of(judge, finding))

    def _passed(self, judge: Judge, scheduler: Scheduler) -> None:
        executor, options = judge.executor, self._options
        is_listed = options.inputs or options.exhaustive
        if is_listed and scheduler.has_cases_left:
            self._note_first(_("The time ran out before all the inputs had been tried."))
        has_tried_all = scheduler.has_run_out and not is_listed and scheduler.judged != options.cases
        if isinstance(problem := executor.problem, ProgramProblem):  # its generator may be at fault
            has_tried_all = problem.tools.parts.has_no_input
        elif has_tried_all:
            sentence = _("The problem's strategy gave no more inputs, and all {count:,} were tried.")
            self._note(sentence.format(count=executor.cases))
        self._note_first(*problem_doubts.about_a_pass(judge))
        self._note(*_left_over_trace(judge))
        if judge.left_open:
            sentence = _(
                "It differs from the oracle where {reason}. That is not counted as a fault: "
                "the statement leaves it open, and accepted programs differ too."
            )
            self._note(sentence.format(reason=say(judge.left_open)))
        if scheduler.missed_the_largest:
            self._note_first(_("There was time for few of the largest inputs. A longer --time tries more."))
        if slowest := executor.slowest:
            self._update(
                slowest=Slowest(slowest.case.input, round(slowest.run.seconds, 4), executor.limits.seconds)
            )
        self._update(
            verdict="passed", peak_memory_mb=executor.peak_memory_mb and round(executor.peak_memory_mb, 1)
        )
        warnings = warnings_of(judge, has_tried_all=has_tried_all)
        changes = [each.message for each in warnings if each.kind == "needs-changes"]
        self._note(*(message for message in changes if message not in self.report.notes))
        self._update(warnings=warnings)  # first, in case the sanitizers are interrupted
        if (undefined := undefined_behaviour(executor)) is None:
            self._note(_("It did not run under the sanitizers, so undefined behaviour was not sought."))
        self._update(warnings=(*(undefined or ()), *warnings))

    def _explain(self, judge: Judge, finding: Finding) -> None:
        from sharkcheck.checking.causes import causes_of, faults_of  # large, and a pass needs none of it
        from sharkcheck.checking.right_run import right_run

        executor = judge.executor
        self._note(*store(executor.problem, self._known_as, finding))
        cause = confirmed_cause(judge, finding)
        self._update(faults=(cause,) if cause else faults_of(judge, finding))
        if judge.first_noisy:
            self._note(
                _("It prints other text besides its answer. That was passed over, but a judge rejects it.")
            )
        if cause:
            return
        if reasons := io_mistakes(judge, finding, self._options):
            self._note_first(*reasons)
            return
        diagnosis, notes, code = causes_of(judge, finding, self._options.seed)
        self._update(diagnosis=diagnosis, trace_code=code)
        is_named, traced = diagnosis and diagnosis.misreadings, diagnosis and diagnosis.first_difference
        if not (self.report.faults or is_named or (traced and traced.expected != traced.got)):
            self._update(right_run=right_run(executor.problem, finding.result.case))
        if (
            finding.verdict in WRONG
            and not is_named
            and executor.problem.samples
            and judge.fails_every_sample()
        ):
            self._note(_("It fails every sample of {problem}.").format(problem=say(executor.problem.name)))
        self._note(*notes)

    def _repair(self, judge: Judge, finding: Finding) -> None:
        """Add a fix to a report that is otherwise complete. Whatever goes wrong, the verdict stands."""
        from sharkcheck.checking import repairing  # large, and a pass needs none of it

        def check(source: Source, options: Options, first: Sequence[TestCase]) -> repairing.Checked:
            other = Check(source, options, CaseOrder(options, first), self._problems, self._machine)
            return repairing.Checked(
                other.run(), repairing.failed_cases(*other._found) if other._found else ()
            )

        began, self.stage = time.monotonic(), "repairing"
        try:
            self._update(**repairing.seek(judge, finding, self.report, self._options, check)._asdict())
        except KeyboardInterrupt:
            self._update(repair_note=_("Stopped before a fix was found."))
            raise
        except (CannotCheck, OSError) as error:
            self._update(repair_note=_("No fix was sought. {reason}").format(reason=error))
        except Exception as error:  # it edits strangers' code
            note = _("sharkcheck failed while seeking a fix: {error!r}. Please report this.")
            self._update(repair_note=note.format(error=error))
        finally:
            self._update(repair_seconds=round(time.monotonic() - began, 3))


def _left_over_trace(judge: Judge) -> list[str]:
    sentence = _("It still prints its trace for sharkcheck, which takes time. Remove those calls.")
    return [sentence] if judge.prints_a_trace else []


def _name(solution: Path | Function | None, options: Options) -> str:
    if callable(solution):
        return getattr(solution, "__name__", type(solution).__name__)
    return str(solution or options.cmd)
