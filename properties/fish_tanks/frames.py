"""BOJ 23291 as pictures."""

from itertools import chain

from oracles.fish_tanks.model import State
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Step

PHASES = {
    "feed": Phrase("add fish"),
    "roll": Phrase("roll"),
    "share": Phrase("share"),
    "flatten": Phrase("flatten"),
    "fold": Phrase("fold"),
    "share-again": Phrase("share again"),
    "flatten-again": Phrase("flatten again"),
}
TOTAL = Phrase("Largest less smallest")


def picture(step: Step[State]) -> Picture:
    return Picture({Phrase("the tanks"): step.state.layers}, {TOTAL: total(step.state)}, origin=1)


def total(state: State) -> int:
    return max(chain(*state.layers)) - min(chain(*state.layers))
