"""`SharkGame`, the description of one shark problem that the tracer works from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from properties.sharks.board import BoardFrame, Direction
from sharkcheck.problem.phrase import Phrase, Words

Thing = Literal["fish", "shark", "smell"]
"""A kind of thing on the board."""


class Phase(NamedTuple):
    name: str
    changes: tuple[Thing, ...]
    """What the rules let the phase change."""
    shows: tuple[Thing, ...]
    """What to look for among a program's variables when the phase is over."""


class WrongSetup(NamedTuple):
    """A game that is played by the rules, but from a start that was set up wrongly."""

    advice: Phrase
    answer: Callable[[], int]


@dataclass(frozen=True)
class SharkGame:
    """A shark problem, in one judge's format. Inputs are text."""

    phases: tuple[Phase, ...]
    """The phases of one round, in order."""
    phase_names: Mapping[str, Words]
    headings: tuple[Direction, ...]
    """What the input means by 1, 2, 3 and so on. Neighbours are one turn apart."""
    frames: Callable[[str], Iterable[BoardFrame]]
    """Gives the oracle's states from round 1 on, depth first. It may stop where recording gets too slow."""
    answer: Callable[[str], int]
    calibration_inputs: Callable[[], Sequence[str]]
    """Gives short, crowded inputs, from which a program's layouts are inferred. They are the same each time.

    The first ones use so few of the rules that most wrong programs begin them rightly.
    """
    wrong_setups: Callable[[str], Iterable[WrongSetup]] = lambda _: ()
    """Gives the set-ups that look like a fault in the first move, in the same order for every input."""
