"""The verdict on one run."""

from collections.abc import Iterator
from functools import cache, cached_property

from properties import kept
from properties.problem import Problem
from properties.search import Trial
from sharkcheck.checking import answers
from sharkcheck.checking.bench import Bench, Outcome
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


@cache
def samples(problem: Problem) -> list[Trial]:
    """The published cases that any program answers quickly, shortest first."""
    trials = [Trial(sample.case, sample.entry.answer) for sample in kept.published(problem)]
    cheap = [trial for trial in trials if not problem.search.is_costly(trial)]
    return sorted(cheap, key=lambda trial: problem.smaller.size(trial.case))


class Judge:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.first_noisy: Outcome | None = None
        """The first run that printed something besides its answer."""
        self.indented_output: str | None = None
        """An output with white space before the right answer."""
        self._on_sample: dict[Trial, Outcome] = {}

    def verdict(self, outcome: Outcome) -> Verdict:
        if outcome.run.ending != "finished":
            return _VERDICTS[outcome.run.ending]
        return "passed" if self.answer(outcome) == str(outcome.trial.answer) else "wrong-answer"

    def fails(self, outcome: Outcome) -> bool:
        return self.verdict(outcome) != "passed"

    def is_passed_by(self, program: Program, trial: Trial) -> bool:
        """Whether another build of the solution passes, in one cold run under the same limits."""
        run = runners.run_once(program, self.bench.problem.write(trial.case), self.bench.limits)
        return not self.fails(Outcome(trial, run, cold=True))

    def answer(self, outcome: Outcome) -> str:
        """The program's answer: all that it printed, unless that is a number among other text."""
        output, expected = outcome.run.output.strip(), str(outcome.trial.answer)
        if output == expected and outcome.run.output[0].isspace():
            self.indented_output = self.indented_output or outcome.run.output
        if output == expected or outcome.run.ending != "finished" or not answers.is_noisy(output):
            return output
        if answers.separator_in(output, expected):
            return output
        self.bench.limits = self.bench.limits._replace(output_bytes=NOISY_OUTPUT_BYTES)
        answer = answers.answer_in(output, self.places, expected)
        if answer and not self.first_noisy:
            self.first_noisy = outcome
        return answer or output

    @cached_property
    def places(self) -> tuple[answers.Place, ...]:
        finished = [outcome for outcome in self.on_samples if outcome.run.ending == "finished"]
        return answers.learn_places([(run.output, str(trial.answer)) for trial, run, _ in finished])

    @property
    def on_samples(self) -> list[Outcome]:
        return list(self._each_sample())

    def _each_sample(self) -> Iterator[Outcome]:
        """Run them on demand, as far as the first that meets a limit: the rest would each take as long."""
        bench = self.bench
        for trial in samples(bench.problem):
            limits = bench.limits_for(trial)
            outcome = self._on_sample.get(trial)
            if outcome is None or (outcome.run.ending == "time" and outcome.run.seconds < limits.seconds):
                [outcome] = bench.run([trial], limits)
                self._on_sample[trial] = outcome
            yield outcome
            if outcome.run.met_a_limit:
                return

    def passes_a_sample(self) -> bool:
        return not all(map(self.fails, self._each_sample()))

    def fails_every_sample(self) -> bool:
        """Whether it was seen to: a sample that was cut short, or never run, has not been failed."""
        return not self.passes_a_sample() and not self.on_samples[-1].run.met_a_limit
