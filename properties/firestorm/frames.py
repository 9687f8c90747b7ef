"""BOJ 20058 as pictures."""

from oracles.firestorm.model import State
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Step

PHASES = {"turn": Phrase("turn"), "melt": Phrase("melt")}
TOTAL = Phrase("Total ice")


def picture(step: Step[State]) -> Picture:
    ice, level = step.state
    values = ({} if level is None else {Phrase("Level"): level}) | {TOTAL: total(step.state)}
    return Picture({Phrase("the ice"): ice}, values, origin=1)


def total(state: State) -> int:
    return sum(map(sum, state.ice))
