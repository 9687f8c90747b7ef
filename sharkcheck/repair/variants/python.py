"""Versions of a Python program, each run in one interpreter after the other."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from sharkcheck.repair.edit import Candidate, Proposal, Replacement, applied, overlap, replacements_of
from sharkcheck.repair.nodes import Code
from sharkcheck.repair.variants.trial import DRIVERS, Outcome, Trial, from_driver
from sharkcheck.running.program import Program, Runner

Part = tuple[int, str]
"""Whole top-level statements, and the line on which they start."""


class PythonVariants:
    start_seconds, batch_seconds = 0.0005, 0.25

    def __init__(self, code: Code, proposals: Sequence[Proposal], program: Program) -> None:
        self.proposals = proposals
        self.program = replace(
            program,
            entry=str(DRIVERS / "python_driver.py"),
            warm=None,
            visible=(*program.visible, DRIVERS),
            environment={**program.environment, "PYTHONHASHSEED": "0"},
        )
        self._code, self._folder = code, str(Path(program.entry or "").parent)
        self._imports = [node.text for node in code.find("import_statement", "import_from_statement")]
        starts = {node.start for node in code.root.children} & set(code.line_starts)
        self._bounds = sorted({0, *starts, len(code.text)})

    def can_run(self, candidate: Candidate) -> bool:
        return not overlap(replacement[:2] for replacement in replacements_of(candidate))

    def run(self, runner: Runner, trials: Sequence[Trial]) -> list[Outcome]:
        parts: dict[Part, int] = {}
        versions = {
            candidate: [parts.setdefault(part, len(parts)) for part in self._parts(candidate)]
            for candidate in {trial.candidate for trial in trials}
        }
        runs = [(versions[trial.candidate], *trial[1:]) for trial in trials]
        request = ascii([self._folder, self._imports, list(parts), runs])
        return [
            Outcome(ending, seconds, output, frozenset(lines))
            for ending, seconds, output, lines in from_driver(runner, request, trials)
        ]

    def _parts(self, candidate: Candidate) -> list[Part]:
        """Split a version's text, so that the driver compiles only the parts that it has not yet seen."""
        replacements, text = replacements_of(candidate), self._code.text
        bounds = [at for at in self._bounds if not any(start < at < end for start, end, _new in replacements)]
        inside: dict[int, list[Replacement]] = defaultdict(list)
        for replacement in replacements:
            inside[bounds[bisect(bounds, replacement.start) - 1]].append(replacement)
        return [
            (
                self._code.line_at(start),
                applied(text[start:end], inside[start], start) if start in inside else text[start:end],
            )
            for start, end in pairwise(bounds)
        ]
