"""The tracer of the shark problems: it finds the fish, the shark and the smell among a program's variables.

Nothing is known in advance about how a program stores its board, so the tracer works in five steps:

1. Calibrate (`calibration`). Record the program on a few inputs whose states are known, and keep the probes
   that match the oracle. A probe is a variable, a site at which to read it, and a way to read it.
2. Align (`alignment`). Record the counterexample, and match each round played to one of the oracle's.
3. Blame (`blame`). Find the first wrong reading, and the phase that caused it.
4. Assess (`confidence`). Decide how much of that reading is certain enough to quote.
5. Describe (`comparison`, `wording`). Draw both boards, and put one of their differences in words.

A program in another language can print its states instead (`printed`). docs/fix.md gives the format.
"""

from dataclasses import dataclass

from properties.sharks.tracer import printed, trace_code, variables
from properties.sharks.tracer.game import SharkGame
from sharkcheck.problem.tracer import Record, TraceCode, TracerResult


@dataclass(frozen=True)
class SharkTracer:
    """The `Tracer` for one game."""

    game: SharkGame

    def compare_variables(self, text: str, record: Record) -> TracerResult:
        return variables.compare_variables(self.game, text, record)

    def compare_printed(self, text: str, errors: str) -> TracerResult | None:
        return printed.compare_printed(self.game, text, errors)

    def how_to_print(self, text: str, answer: str) -> str | None:
        """Give no advice to a program that printed no number: its fault is in the output, not the game."""
        return printed.how_to_print(self.game, text) if answer.isdigit() else None

    def trace_code(self, text: str, language: str) -> TraceCode | None:
        return trace_code.trace_code(self.game, text, language)
