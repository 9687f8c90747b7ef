"""Versions of a C, C++ or Java program, all in one build. Each run is told which edits to switch on."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from sharkcheck.building import compiler
from sharkcheck.building.built import Built
from sharkcheck.repair.edit import Candidate, Proposal, overlap, replacements_of
from sharkcheck.repair.nodes import Code
from sharkcheck.repair.variants.compiling import compiled_schema
from sharkcheck.repair.variants.trial import MEMORY_MB, Ending, Outcome, Trial, from_driver
from sharkcheck.running.program import Call, Limits, Run, Runner

STUCK_SECONDS = 0.3
"""Steps are not counted inside the library, so a run may hang with steps to spare."""

# Classes are loaded anew for each trial, so verifying and optimising them does not pay.
_JAVA_FLAGS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:CompileCommand=quiet",
    "-XX:CompileCommand=compileonly,java*::*",
    "-XX:CompileCommand=compileonly,sharkcheck.*::*",
    "-Xmx512m",
    "-Xss64m",
)


class _Compiled:
    step_seconds: float
    """What a step takes, roughly."""

    def __init__(
        self, built: Built, code: Code, proposals: Sequence[Proposal], folder: Path, deadline: float
    ) -> None:
        self._schema, self._switches = compiled_schema(built, code, proposals, folder, deadline)
        self.proposals: Sequence[Proposal] = [
            each for each in proposals if all(edit in self._switches for edit in each.edits)
        ]
        self.program = replace(built.program, visible=(*built.program.visible, folder))

    def can_run(self, candidate: Candidate) -> bool:
        sites = (site[:2] for edit in candidate for site in self._switches[edit])
        return not (overlap(sites) or overlap(each[:2] for each in replacements_of(candidate)))

    def _settings(self, trial: Trial) -> str:
        steps = min(int(trial.seconds / self.step_seconds), 2**31 - 2)
        return " ".join(map(str, [steps, int(trial.is_traced), *self._schema.picks(trial.candidate)]))


class NativeVariants(_Compiled):
    """A new process for each trial."""

    start_seconds, batch_seconds, step_seconds = 0.001, 0.08, 2e-8

    def __init__(
        self, built: Built, code: Code, proposals: Sequence[Proposal], folder: Path, deadline: float
    ) -> None:
        super().__init__(built, code, proposals, folder, deadline)
        self.program = replace(self.program, launcher=(str(folder / compiler.EXECUTABLE),))

    def run(self, runner: Runner, trials: Sequence[Trial]) -> list[Outcome]:
        calls = [Call(trial.input, files=(("picks", self._settings(trial)),)) for trial in trials]
        limits = Limits(STUCK_SECONDS + 5 * max(trial.seconds for trial in trials), MEMORY_MB)
        return list(map(self._outcome, runner.run(calls, limits)))

    def _outcome(self, run: Run) -> Outcome:
        words = run.errors.rpartition("\n")[2].split()
        if run.ending != "finished" or words[:1] != ["@"]:
            return Outcome("stopped" if run.met_a_limit else "crashed")
        _mark, ending, steps, *reached = words
        return Outcome(
            cast(Ending, ending),
            int(steps) * self.step_seconds,
            run.output,
            self._schema.lines(map(int, reached)),
        )


class JavaVariants(_Compiled):
    """A new virtual machine for each batch."""

    start_seconds, batch_seconds, step_seconds = 0.0015, 0.8, 1e-7

    def __init__(
        self, built: Built, code: Code, proposals: Sequence[Proposal], folder: Path, deadline: float
    ) -> None:
        super().__init__(built, code, proposals, folder, deadline)
        self._head = f"{self.program.entry}\n{folder}\n"
        launcher = (*self.program.launcher, *_JAVA_FLAGS, "-cp", str(folder))
        self.program = replace(self.program, launcher=launcher, entry="sharkcheck.Driver", warm=None)

    def run(self, runner: Runner, trials: Sequence[Trial]) -> list[Outcome]:
        lines = (f"{b64encode(trial.input.encode()).decode()} {self._settings(trial)}\n" for trial in trials)
        return [
            Outcome(ending, steps * self.step_seconds, output, self._schema.lines(reached))
            for ending, steps, output, reached in from_driver(runner, self._head + "".join(lines), trials)
        ]
