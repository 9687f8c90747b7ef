"""The verdict on one run."""

import re
from collections.abc import Iterator
from functools import cached_property

from sharkcheck.building.adapting import NOISY_OUTPUT_BYTES
from sharkcheck.cases.answers import agrees, is_integer
from sharkcheck.checking import debug_prints
from sharkcheck.checking.executor import Executor, Result, with_room_for
from sharkcheck.checking.samples import has_integer_answers, has_no_decimals, samples
from sharkcheck.problem.phrase import Words
from sharkcheck.problem.search import TestCase
from sharkcheck.programs import doubts
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.programs.skips import Skip, Tally
from sharkcheck.report import Verdict
from sharkcheck.running import runners
from sharkcheck.running.program import Ending, Program
from sharkcheck.tokens import lines, same_tokens

REMEMBERED_FAILURES = 200

_TRACE_LINE = re.compile(r"^sharkcheck [0-9]+ [a-z]", re.MULTILINE)
_VERDICTS: dict[Ending, Verdict] = {
    "crashed": "runtime-error",
    "time": "time-limit",
    "memory": "memory-limit",
    "output": "output-limit",
}


class Judge:
    def __init__(self, executor: Executor) -> None:
        self.executor = executor
        self.first_noisy: Result | None = None
        """The first run that printed something besides its answer."""
        self.indented_output: str | None = None
        """An output with white space before the right answer."""
        self.respaced_line: tuple[str, str] | None = None
        """A line of a right answer, as it should be spaced and as it was."""
        self.tally = Tally()
        self.excused: list[Skip] = []
        """For each failure of the search that proved nothing, why."""
        self.undecided: Result | None = None
        """The first run whose output differs, but may be right. Such a run counts as a pass for now."""
        self.left_open: Words | None = None
        """Why the statement leaves open an input on which the program differs from the oracle."""
        self.failed: dict[TestCase, None] = {}
        """The first cheap cases with a wrong answer or a crash."""
        self.right_cases = 0
        """How many the search saw it pass."""
        self.prints_a_trace = False
        """Whether it has printed lines for a tracer to standard error."""
        self._on_sample: dict[TestCase, Result] = {}

    def verdict(self, result: Result) -> Verdict:
        verdict = self._verdict(result)
        self.prints_a_trace = self.prints_a_trace or bool(_TRACE_LINE.search(result.run.errors))
        if verdict != "passed" and (reason := self.executor.problem.left_open(result.case.input)):
            self.left_open = reason
            return "passed"
        if (
            verdict in ("wrong-answer", "runtime-error")
            and not result.case.is_costly
            and len(self.failed) < REMEMBERED_FAILURES
        ):
            self.failed[result.case] = None
        return verdict

    def _verdict(self, result: Result) -> Verdict:
        if result.run.ending != "finished":
            return _VERDICTS[result.run.ending]
        problem, case, got = self.executor.problem, result.case, self.answer(result)
        if agrees(problem, case.input, case.answer, got):
            return "passed"
        if isinstance(problem, ProgramProblem) and problem.comparison.cannot_tell(case.answer, got):
            if (
                problem.tools.parts.right_answers == "unknown"
                and "." not in case.answer
                and has_no_decimals(problem)
            ):
                return "wrong-answer"  # such as 4.0 for 4
            self.undecided = self.undecided or result
            return "passed"
        return "wrong-answer"

    def doubt(self, failure: Result) -> Skip | None:
        """Return why a failure may be the fault of the problem's own programs, or None."""
        problem = self.executor.problem
        if not isinstance(problem, ProgramProblem):
            return None
        run = (
            failure.run._replace(output=self.answer(failure))
            if failure.run.ending == "finished"
            else failure.run
        )
        return doubts.doubt(problem, failure.case, run)

    def fails(self, result: Result) -> bool:
        return self.verdict(result) != "passed"

    def is_passed_by(self, program: Program, case: TestCase) -> bool:
        """Return whether another build of the solution passes, in one cold run under the same limits."""
        run = runners.run_once(program, case.input, with_room_for([case], self.executor.limits))
        return not self.fails(Result(case, run, cold=True))

    def answer(self, result: Result) -> str:
        """Return the program's answer: all that it printed, unless that is numbers among other text."""
        problem, printed, expected = self.executor.problem, result.run.output.rstrip(), result.case.answer
        if printed == expected:
            return printed
        if problem.compare is None and same_tokens(expected, printed):
            self._note_layout(expected, printed)
            return expected
        if "\n" in expected and problem.has_own_search and result.run.ending == "finished":
            return self._among_prints(result, debug_prints.lines_in(printed, expected))
        if not (is_integer(expected) and has_integer_answers(problem)):
            return printed
        output = printed.strip()
        if (
            result.run.ending != "finished"
            or not debug_prints.is_noisy(output)
            or debug_prints.separator_in(output, expected)
        ):
            return output
        self._allow_prints()
        return self._among_prints(result, debug_prints.answer_in(output, self.places, expected))

    def _among_prints(self, result: Result, answer: str | None) -> str:
        """Return the answer that was found among other text, or else all that was printed."""
        if answer:
            self._allow_prints()
            self.first_noisy = self.first_noisy or result
        return answer or result.run.output.strip()

    def _allow_prints(self) -> None:
        self.executor.limits = self.executor.limits._replace(output_bytes=NOISY_OUTPUT_BYTES)

    def _note_layout(self, expected: str, printed: str) -> None:
        if printed.lstrip() == expected:
            self.indented_output = self.indented_output or printed
            return
        pairs = zip(map(str.rstrip, lines(expected)), map(str.rstrip, lines(printed)), strict=False)
        self.respaced_line = self.respaced_line or next((pair for pair in pairs if pair[0] != pair[1]), None)

    @cached_property
    def places(self) -> tuple[debug_prints.Place, ...]:
        finished = [result for result in self.on_samples if result.run.ending == "finished"]
        return debug_prints.learn_places([(run.output, case.answer) for case, run, _ in finished])

    @property
    def on_samples(self) -> list[Result]:
        return list(self.each_sample())

    def each_sample(self) -> Iterator[Result]:
        """Run the samples on demand, up to the first that meets a limit: the rest would take as long."""
        executor = self.executor
        for case in samples(executor.problem):
            limits = executor.limits_for(case)
            result = self._on_sample.get(case)
            if result is None or (result.run.ending == "time" and result.run.seconds < limits.seconds):
                [result] = executor.run([case], limits)
                self._on_sample[case] = result
            yield result
            if result.run.met_a_limit:
                return

    def passes_a_sample(self) -> bool:
        return not all(map(self.fails, self.each_sample()))

    def fails_every_sample(self) -> bool:
        """Return whether it was seen to: a sample that was cut short, or never run, has not been failed."""
        return not self.passes_a_sample() and not any(each.run.met_a_limit for each in self.on_samples)
