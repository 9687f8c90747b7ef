"""The thing being checked: a file, a command or a function."""

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sharkcheck.building.build import Built
from sharkcheck.building.languages import LANGUAGES, Language
from sharkcheck.checking.options import Options
from sharkcheck.problem.record import Problem
from sharkcheck.running import runners
from sharkcheck.running.program import Call, Limits, Program, Run, Runner

Function = Callable[[str], object]


@dataclass(frozen=True)
class Solution:
    name: str
    code: Program | Function
    language: Language | None = None
    built: Built | None = None

    @property
    def in_process(self) -> bool:
        return not isinstance(self.code, Program)

    def cold(self) -> Runner:
        return runners.cold(self.code) if isinstance(self.code, Program) else _Caller(self.code)

    def warm(self) -> Runner | None:
        return runners.warm(self.code) if isinstance(self.code, Program) else None

    def limits(self, problem: Problem, options: Options) -> Limits:
        """Return the judge's limits. An unknown language gets the most that any language does."""
        judges = [language.limits(problem) for language in ([self.language] if self.language else LANGUAGES)]
        return Limits(
            options.time_limit or max(limits.seconds for limits in judges),
            options.memory_limit or max(limits.memory_mb for limits in judges),
        )


@dataclass(frozen=True)
class _Caller:
    """Calls a function in this process, where no limit can be enforced."""

    function: Function

    def run(self, inputs: Sequence[str | Call], limits: Limits) -> Iterator[Run]:
        for text in inputs:
            started = time.perf_counter()
            try:
                output = str(self.function(text if isinstance(text, str) else text.input))
            except (Exception, SystemExit):
                yield Run("crashed", "", traceback.format_exc(), status=1)
                return
            yield Run("finished", output, seconds=time.perf_counter() - started)

    def close(self) -> None:
        pass
