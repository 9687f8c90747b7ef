"""BOJ 21611 as pictures."""

from oracles.blizzard.model import State
from oracles.blizzard.rules import line_of
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Step

PHASES = {
    "strike": Phrase("strike"),
    "slide": Phrase("slide"),
    "burst": Phrase("burst"),
    "regroup": Phrase("regroup"),
}
TOTAL = Phrase("Score")


def picture(step: Step[State]) -> Picture:
    marbles, score = step.state
    signs = [[marble or "." for marble in row] for row in marbles]
    signs[len(signs) // 2][len(signs) // 2] = "S"
    values = {
        Phrase("Marbles from the shark (S) outwards"): "".join(map(str, line_of(marbles))),
        TOTAL: score,
    }
    return Picture({Phrase("the marbles"): signs}, values, origin=1)


def total(state: State) -> int:
    return state.score
