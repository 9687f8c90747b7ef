"""What a replay can show besides pictures: a caption for each step, a running total, a tree of choices."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from sharkcheck.problem.phrase import Phrase, Words
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Trace

Path = tuple[Hashable, ...]
"""A node of the tree of choices: the choices that lead to it. Each is shown as its `str`."""

_CHOICE, _TREE_TITLE = Phrase("choice"), Phrase("The choices, and the best score of each line")


class Frame(NamedTuple):
    """One step of a replay."""

    round: int
    phase: str
    picture: Picture
    caption: Words = ""
    """What happened in this phase."""
    total: int = 0
    """The answer so far. In a tree of choices, a larger one is better."""
    path: Path = ()
    """Empty unless the problem has choices. Then its frames come depth first, under a single root."""


@dataclass(frozen=True)
class Narration:
    frames: Callable[[Trace], Sequence[Frame]]
    """Gives one frame for each step."""
    _: KW_ONLY
    total: Words = ""
    """What a frame's total counts. Without it, no totals are shown."""
    phases: Mapping[str, Words] = field(default_factory=dict)
    """What each phase is called, if not by its own name."""
    choice: Words = _CHOICE
    """What is chosen at a node of the tree."""
    tree_title: Words = _TREE_TITLE


def seen_earlier(moment: str) -> Phrase:
    """Return the sentence that relates a wrong choice to the moment before it, whose boards are shown."""
    return Phrase(
        "This shows one phase earlier ({moment}), where the boards are the same but the choices differ.",
        moment=moment,
    )
