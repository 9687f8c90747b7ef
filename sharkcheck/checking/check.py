"""One solution, from its file to its Report."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from properties import registry
from properties.problem import Problem
from sharkcheck.building.build import Built, CompileError, build
from sharkcheck.building.command import command_program
from sharkcheck.building.draft import Change
from sharkcheck.building.languages import language_of
from sharkcheck.building.source import read_source
from sharkcheck.checking import adapting
from sharkcheck.checking.bench import Bench
from sharkcheck.checking.counterexample import counterexample_of, keep
from sharkcheck.checking.identify import hinted, identify, unlike
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.judge_warnings import warnings_of
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.machine_faults import broken_runtime, machine_fault
from sharkcheck.checking.misfit import confirmed_cause, misfit
from sharkcheck.checking.options import Options
from sharkcheck.checking.other_builds import passing_build
from sharkcheck.checking.pursuit import WRONG, Finding
from sharkcheck.checking.subject import Function, Subject
from sharkcheck.checking.supply import Supply
from sharkcheck.checking.sweep import Sweep
from sharkcheck.checking.undefined import undefined_behaviour
from sharkcheck.checking.worst import worst_finding
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.problems import problem_ids
from sharkcheck.report import Report, Slowest
from sharkcheck.running.runners import isolation

Stage = Literal["waiting", "building", "searching", "shrinking", "explaining", "done"]


class Check:
    """`report` always holds what has been found so far, so that an interruption loses nothing."""

    def __init__(
        self, solution: Path | Function | None, options: Options, supply: Supply, machine: Machine
    ) -> None:
        """`solution` is None only if the options give a command."""
        self._solution, self._options, self._supply, self._machine = solution, options, supply, machine
        self._hints: list[Problem] = []
        self._bench: Bench | None = None
        self._failed: set[frozenset[Change]] = set()
        self.stage: Stage = "waiting"
        self.report = Report(
            path=_name(solution, options),
            problem=options.problem.id if options.problem else None,
            verdict="not-checked",
            seed=options.seed,
        )

    @property
    def cases(self) -> int:
        return max(self.report.cases, self._bench.cases if self._bench else 0)

    def run(self) -> Report:
        began, self.stage = time.monotonic(), "building"
        blank = self.report
        try:
            subject = self._subject()
            while other := self._check(subject):
                self.report, self._bench = blank, None
                subject = self._subject(other)
        except CompileError as error:
            problem = self.report.problem or (self._hints[0].id if len(self._hints) == 1 else None)
            self._learn(verdict="compile-error", problem=problem, faults=error.faults, notes=error.notes)
        except CannotCheck as error:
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
            self._learn(cases=self.cases, seconds=round(time.monotonic() - began, 3))
            self._bench, self.stage = None, "done"
        return self.report

    def _learn(self, **found: Any) -> None:
        self.report = replace(self.report, **found)

    def _note(self, *notes: str) -> None:
        self._learn(notes=self.report.notes + notes)

    def _note_first(self, *notes: str) -> None:
        self._learn(notes=notes + self.report.notes)

    def _subject(self, built: Built | None = None) -> Subject:
        solution, options, name = self._solution, self._options, self.report.path
        if callable(solution):
            return Subject(name, solution)
        language = options.language or (language_of(solution) if solution else None)
        if solution is None or options.cmd:
            self._hints = hinted(solution or Path(), options.cmd or "")
            subject = Subject(name, command_program(options.cmd or ""), language)
        else:
            self._learn(language=language and language.id)
            built = built or self._build(solution)
            subject = Subject(name, built.program, built.language, built)
            self._note(*built.notes)
        self._learn(language=subject.language and subject.language.id, isolated=isolation() is None)
        return subject

    def _build(self, path: Path) -> Built:
        source, options = read_source(path), self._options
        self._hints = hinted(path, source.text)
        problems = [options.problem] if options.problem else unlike([*self._hints, *registry.FORMATS])
        if len(self._hints) == 1:
            problems = problems[:1]
        build_with = partial(build, source, options.language)
        return adapting.fewest_changes(build_with, [adapting.samples_of(problem) for problem in problems])

    def _problem(self, subject: Subject) -> Problem:
        if self._options.problem:
            return self._options.problem
        told = identify(subject, self._hints, self._options, self._machine)
        if told is None:
            if reason := broken_runtime(subject.built):
                raise CannotCheck(reason)
            self._note_first(*(subject.built.suspicions if subject.built else ()))
            sentence = _(
                "Neither its name, its text nor its answers tell which problem this is for. "
                "Say which with -p: {names}."
            )
            raise CannotCheck(sentence.format(names=problem_ids()))
        title = say(told.problem.title)
        if not told.is_sure:
            sentence = _(
                "It was taken for {problem} only by its wording or by what it reads. If not, give -p."
            )
            self._note(sentence.format(problem=title))
        elif self._hints and told.problem not in self._hints:
            sentence = _(
                "Its path or text speaks of {named}, but it answers {problem}, and was checked as that."
            )
            self._note(sentence.format(named=say(self._hints[0].title), problem=title))
        self._learn(problem=told.problem.id)
        return told.problem

    def _check(self, subject: Subject) -> Built | None:
        """Fill in the report. Return another build of the file, if that is right where this one fails."""
        with Bench(subject, self._problem(subject), self._options, self._machine) as self._bench:
            judge = Judge(self._bench)
            finding = self._search(judge)
            if finding is None:
                return None
            if reason := machine_fault(judge, finding):
                self._learn(verdict="not-checked", counterexample=None)
                raise CannotCheck(reason)
            if built := subject.built:
                self._failed.add(built.changes)
                if other := passing_build(judge, finding, built, self._options.language, self._failed):
                    return other
            self._learn(verdict=finding.verdict, counterexample=counterexample_of(judge, finding))
            self._note_first(*finding.notes)
            if finding.verdict != "extra-output":
                self.stage = "explaining"
                self._explain(judge, finding)
            return None

    def _search(self, judge: Judge) -> Finding | None:
        bench, options = judge.bench, self._options
        lanes = self._supply.lanes(bench.problem, self.report.path)
        self._note(*lanes.notes)
        bench.warm_up()
        self.stage = "searching"
        sweep = Sweep(judge, lanes, options.budget, measure=options.reached)
        finding = worst_finding(judge, sweep, lambda finding: self._confirmed(judge, finding))
        self._learn(cases=sweep.judged, reached=sweep.reached)
        if finding is None:
            self._passed(judge, sweep)
        return finding

    def _confirmed(self, judge: Judge, finding: Finding) -> None:
        self.stage = "shrinking" if finding.verdict in WRONG else "searching"
        self._learn(verdict=finding.verdict)
        if not judge.bench.problem.search.is_costly(finding.outcome.trial):  # or the oracle takes seconds
            self._learn(counterexample=counterexample_of(judge, finding))

    def _passed(self, judge: Judge, sweep: Sweep) -> None:
        bench, options = judge.bench, self._options
        if (options.inputs or options.exhaustive) and sweep.has_cases_left:
            self._note_first(_("The time ran out before all the inputs had been tried."))
        if sweep.missed_the_largest:
            self._note_first(_("There was time for few of the largest inputs. A longer --time tries more."))
        if slowest := bench.slowest:
            text = bench.problem.write(slowest.trial.case)
            self._learn(slowest=Slowest(text, round(slowest.run.seconds, 4), bench.limits.seconds))
        self._learn(verdict="passed", peak_memory_mb=bench.peak_memory_mb and round(bench.peak_memory_mb, 1))
        warnings = warnings_of(judge)
        changes = [each.message for each in warnings if each.kind == "needs-changes"]
        self._note(*(message for message in changes if message not in self.report.notes))
        self._learn(warnings=warnings)  # first, in case the sanitizers are interrupted
        if (undefined := undefined_behaviour(bench)) is None:
            self._note(_("It did not run under the sanitizers, so undefined behaviour was not sought."))
        self._learn(warnings=(*(undefined or ()), *warnings))

    def _explain(self, judge: Judge, finding: Finding) -> None:
        from sharkcheck.checking.causes import causes_of, faults_of  # large, and a pass needs none of it

        bench = judge.bench
        self._note(*keep(bench.problem, self.report.path, finding))
        cause = confirmed_cause(judge, finding)
        self._learn(faults=(cause,) if cause else faults_of(judge, finding))
        if judge.first_noisy:
            self._note(
                _("It prints other text besides its answer. That was passed over, but a judge rejects it.")
            )
        if cause:
            return
        if reasons := misfit(judge, finding, self._options):
            self._note_first(*reasons)
            return
        diagnosis, notes = causes_of(judge, finding, self._options.seed)
        self._learn(diagnosis=diagnosis)
        is_named = diagnosis and diagnosis.misreadings
        if finding.verdict in WRONG and not is_named and judge.fails_every_sample():
            self._note(_("It fails every sample of {problem}.").format(problem=say(bench.problem.title)))
        self._note(*notes)


def _name(solution: Path | Function | None, options: Options) -> str:
    if callable(solution):
        return getattr(solution, "__name__", type(solution).__name__)
    return str(solution or options.cmd)
