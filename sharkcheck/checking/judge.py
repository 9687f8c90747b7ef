"""The verdict on one run."""

from collections.abc import Iterator
from functools import cached_property

from sharkcheck.cases.answers import agrees, is_integer
from sharkcheck.checking import debug_prints
from sharkcheck.checking.executor import Executor, Result, with_room_for
from sharkcheck.checking.samples import has_integer_answers, samples
from sharkcheck.problem.search import TestCase
from sharkcheck.report import Verdict
from sharkcheck.running import runners
from sharkcheck.running.program import Ending, Program

NOISY_OUTPUT_BYTES = 32 * 1024 * 1024
"""What a program with debug prints may print, so that the answer at the end can still be checked."""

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
        self._on_sample: dict[TestCase, Result] = {}

    def verdict(self, result: Result) -> Verdict:
        if result.run.ending != "finished":
            return _VERDICTS[result.run.ending]
        case = result.case
        is_right = agrees(self.executor.problem, case.input, case.answer, self.answer(result))
        return "passed" if is_right else "wrong-answer"

    def fails(self, result: Result) -> bool:
        return self.verdict(result) != "passed"

    def is_passed_by(self, program: Program, case: TestCase) -> bool:
        """Return whether another build of the solution passes, in one cold run under the same limits."""
        run = runners.run_once(program, case.input, with_room_for([case], self.executor.limits))
        return not self.fails(Result(case, run, cold=True))

    def answer(self, result: Result) -> str:
        """Return the program's answer: all that it printed, unless that is a number among other text."""
        problem, printed, expected = self.executor.problem, result.run.output.rstrip(), result.case.answer
        if printed == expected:
            return printed
        if problem.compare is None and printed.split() == expected.split():
            self._note_layout(expected, printed)
            return expected
        if not (is_integer(expected) and has_integer_answers(problem)):
            return printed
        output = printed.strip()
        if (
            result.run.ending != "finished"
            or not debug_prints.is_noisy(output)
            or debug_prints.separator_in(output, expected)
        ):
            return output
        self.executor.limits = self.executor.limits._replace(output_bytes=NOISY_OUTPUT_BYTES)
        answer = debug_prints.answer_in(output, self.places, expected)
        if answer and not self.first_noisy:
            self.first_noisy = result
        return answer or output

    def _note_layout(self, expected: str, printed: str) -> None:
        if printed.lstrip() == expected:
            self.indented_output = self.indented_output or printed
            return
        lines = zip(
            map(str.rstrip, expected.splitlines()), map(str.rstrip, printed.splitlines()), strict=False
        )
        self.respaced_line = self.respaced_line or next((pair for pair in lines if pair[0] != pair[1]), None)

    @cached_property
    def places(self) -> tuple[debug_prints.Place, ...]:
        finished = [result for result in self.on_samples if result.run.ending == "finished"]
        return debug_prints.learn_places([(run.output, case.answer) for case, run, _ in finished])

    @property
    def on_samples(self) -> list[Result]:
        return list(self._each_sample())

    def _each_sample(self) -> Iterator[Result]:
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
        return not all(map(self.fails, self._each_sample()))

    def fails_every_sample(self) -> bool:
        """Return whether it was seen to: a sample that was cut short, or never run, has not been failed."""
        return not self.passes_a_sample() and not self.on_samples[-1].run.met_a_limit
