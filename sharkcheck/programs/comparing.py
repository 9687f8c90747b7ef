"""Whether an output is right: by the checker, within a tolerance, or token by token."""

import re
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple

from sharkcheck.cases import answers
from sharkcheck.programs import compiling
from sharkcheck.programs.toolset import Toolset
from sharkcheck.running.program import Call
from sharkcheck.tokens import same_tokens, unequal_tokens

NEAR = Decimal("1e-4")
"""Decimals that are as close as this, absolutely or relatively, may well be right within some tolerance."""
CHECKER_FAILS = 3
"""With this status, testlib says that the fault is the checker's or the trusted answer's."""
REMEMBERED = 64

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,400}\.?[0-9]{0,400}|\.[0-9]{1,400})(?:[eE][-+]?[0-9]{1,3})?")


class Ruling(NamedTuple):
    outcome: Literal["right", "wrong", "failed"]
    message: str = ""


class Comparison:
    def __init__(self, tools: Toolset) -> None:
        self._tools, self._parts = tools, tools.parts
        self._rulings: dict[int, Ruling] = {}

    @property
    def is_by_tokens(self) -> bool:
        base = self._tools.base
        return self._parts.checker is None and self._parts.tolerance is None and not (base and base.compare)

    def agrees(self, text: str, expected: str, got: str) -> bool:
        if same_tokens(expected, got):
            return True
        if self._parts.checker:
            return self.ruling(text, expected, got).outcome == "right"
        if self._parts.tolerance is not None:
            tolerance = Decimal(repr(self._parts.tolerance))
            return tolerance > 0 and within(tolerance, expected, got)  # with none, 0.50 is not 0.5
        return self._tools.base is not None and answers.agrees(self._tools.base, text, expected, got)

    def cannot_tell(self, expected: str, got: str) -> bool:
        """Return whether an output that does not agree may be right all the same."""
        if not self.is_by_tokens or not got.strip():
            return False
        kind = self._parts.right_answers
        return kind == "several" or (kind == "unknown" and nearly_agree(expected, got))

    def ruling(self, text: str, expected: str, got: str) -> Ruling:
        """Return what the checker says. An output is asked about several times, so rulings are kept."""
        key = hash((text, expected, got))
        if (ruling := self._rulings.get(key)) is None:
            if len(self._rulings) >= REMEMBERED:
                self._rulings = {}
            ruling = self._rulings[key] = self._ask(text, f"{expected}\n", f"{got}\n")
        return ruling

    def _ask(self, text: str, expected: str, got: str) -> Ruling:
        assert self._parts.checker
        pool = self._tools.pool(self._parts.checker)
        files = {"input.txt": text, "output.txt": got, "answer.txt": expected}
        stdin = files.pop("output.txt") if self._reads_output_from_stdin else ""
        run = pool.once(Call(stdin, tuple(files), tuple(files.items())))
        if run.ending == "finished":
            return Ruling("right")
        has_ruled = run.ending == "crashed" and 0 < run.status < 256 and run.status != CHECKER_FAILS
        return Ruling("wrong" if has_ruled else "failed", pool.said(run))

    @cached_property
    def _reads_output_from_stdin(self) -> bool:
        header = self._parts.checker and compiling.header_of(self._parts.checker)
        return bool(header and header.is_domjudges)


def within(tolerance: Decimal, expected: str, got: str) -> bool:
    """Return whether the tokens match, and numbers within this absolute or relative error."""
    return all(_is_within(tolerance, *pair) for pair in unequal_tokens(expected, got))


def nearly_agree(expected: str, got: str) -> bool:
    """Return whether two outputs differ only in the last places of numbers with a decimal point."""
    return all(
        "." in one + other and (_is_within(NEAR, one, other) or _is_rounded(one, other))
        for one, other in unequal_tokens(expected, got)
    )


def _is_within(tolerance: Decimal, expected: str, got: str) -> bool:
    if not (_NUMBER.fullmatch(expected) and _NUMBER.fullmatch(got)):
        return False
    return abs(Decimal(expected) - Decimal(got)) <= tolerance * max(Decimal(1), abs(Decimal(expected)))


def _is_rounded(one: str, other: str) -> bool:
    """Return whether one is the other with fewer places, as 0.33 is 0.3333. It must have at least two."""
    short, long = sorted(len(token.partition(".")[2]) for token in (one, other))
    if not (2 <= short < long and _NUMBER.fullmatch(one) and _NUMBER.fullmatch(other)):
        return False
    return abs(Decimal(one) - Decimal(other)) <= Decimal(10) ** -short / 2
