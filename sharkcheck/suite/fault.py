"""A fault that a cross-check has found, and its description."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from sharkcheck.cases import traces
from sharkcheck.cases.mistakes import definition, mistake_at
from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import excerpt
from sharkcheck.drawing.pictures import in_pairs, key, side_by_side
from sharkcheck.drawing.words import describe
from sharkcheck.problem.law import NO_STEP, BrokenLaw
from sharkcheck.problem.picture import Picture, differences
from sharkcheck.problem.record import Problem
from sharkcheck.problem.trace import Step

ORACLE = "oracle"
FAST = "fast_solve"

RAISES, HANGS, BREAKS_A_LAW, MISTAKE = "raises", "does not end", "breaks a law", "has a mistake"
DIFFERS, WRONG_ANSWER = "differs", "gives a wrong answer"

SHOWN_CHARACTERS = 2000
SHOWN_OF_A_BATCH = 6


@dataclass(eq=False)
class CrossCheckFault(AssertionError):
    culprit: str
    kind: str
    detail: str = ""
    input: str | None = None
    resumed: tuple[Any, ...] = ()
    """In place of an input, the arguments of `resume`."""
    batch: Sequence[str] = ()
    """The batch that held the input, if it was in one."""
    got: Step[Any] | None = None
    expected: Step[Any] | None = None
    reference: str = ORACLE
    """Whose step or answer was expected."""
    laws: Sequence[BrokenLaw] = ()

    @property
    def cause(self) -> str:
        """What has to be fixed. Faults with the same cause are reported as one.

        If the oracle breaks a plain law, the law may be what is wrong, so each law is a cause of its own.
        """
        is_plain = self.culprit == ORACLE and self.laws and self.laws[0].at == NO_STEP
        return self.laws[0].law.name if is_plain else self.culprit

    def __str__(self) -> str:
        return f"{self.culprit} {self.kind}"


def headline(problem: Problem, fault: CrossCheckFault) -> str:
    if fault.kind == MISTAKE:
        return f"The problem {problem.id} has a mistake."
    what = f"differs from {fault.reference}" if fault.kind == DIFFERS else fault.kind
    step = fault.expected or fault.got
    where = f" in round {step.round}, phase {step.phase}" if step else ""
    return plain(f"{fault.culprit} ({problem.id}) {what}{where}.")


def description(problem: Problem, fault: CrossCheckFault) -> str:
    """Return all that is known of a fault, as text that is safe for a terminal."""
    laws = "\n".join(f"Broken law: {each.law.sentence}.\n    {each.detail}" for each in fault.laws)
    parts = [headline(problem, fault), _given(fault), *_steps(problem, fault), laws, fault.detail]
    if fault.culprit == ORACLE and fault.laws and not problem.is_built_in:
        place = definition(fault.laws[0].law.breaches, problem.defined_at)
        parts.append(str(mistake_at(place, "Either this law or the oracle is wrong.")))
    return plain("\n\n".join(part.rstrip() for part in parts if part), keep="\n")


def quoted(title: str, text: str, other: str = "") -> str:
    """Return a titled block. A long text is cut to the part in which it first differs from `other`."""
    return f"{title}:\n{indent(excerpt(text.rstrip(), SHOWN_CHARACTERS, other), '    ')}"


def _given(fault: CrossCheckFault) -> str:
    if fault.resumed:
        return quoted("From the middle of a run", f"resume({', '.join(map(repr, fault.resumed))})")
    if fault.input is None:
        return ""
    if len(fault.batch) > 1:
        title = f"Input {fault.batch.index(fault.input) + 1} of a batch of {len(fault.batch)}, which begins"
        return quoted(title, "\n".join(fault.batch[:SHOWN_OF_A_BATCH]))
    return quoted("Input, alone in a batch" if fault.batch else "Input", fault.input)


def _steps(problem: Problem, fault: CrossCheckFault) -> Iterator[str]:
    got, expected = fault.got, fault.expected
    if fault.kind == DIFFERS and not (got and expected):
        yield (
            "Its trace goes on after the end, with this step." if got else "Its trace ends before this step."
        )
    elif got and expected and got[:2] != expected[:2]:
        yield f"Its step is round {got.round}, phase {got.phase}."
    if not (step := got or expected) or fault.kind in (RAISES, HANGS):
        return
    try:
        left, right = (traces.picture(problem, each or step) for each in (expected, got))
        is_drawn = bool(differences(left, right)) or not (got and expected) or got.state == expected.state
    except Exception:  # a wrong state may be anything
        is_drawn = False
    if not is_drawn:
        left, right = (Picture.of((each or step).state) for each in (expected, got))
    if not (got and expected):
        yield "\n".join([*in_pairs([left], [fault.culprit if got else fault.reference]), *key([left])])
    elif found := differences(left, right):
        yield side_by_side(left, right, (fault.reference, fault.culprit))
        yield "\n".join(describe(found))
    elif got[:2] == expected[:2]:
        yield "The states look alike, but are not equal."
        yield quoted(fault.reference, repr(expected.state)) + "\n" + quoted(fault.culprit, repr(got.state))
