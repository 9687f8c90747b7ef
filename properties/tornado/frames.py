"""BOJ 20057 as pictures."""

from oracles.grids import DOWN, LEFT, RIGHT, UP, is_inside
from oracles.tornado.model import State
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Step

PHASES = {"lift": Phrase("lift"), "scatter": Phrase("scatter"), "drop": Phrase("drop the rest")}
TOTAL = Phrase("Sand lost")


def picture(step: Step[State]) -> Picture:
    """The tornado's own cell has no sand, so it shows the tornado and its direction instead."""
    state = step.state
    rows: list[list[object]] = [list(row) for row in state.sand]
    if is_inside(len(rows), state.tornado):
        rows[state.tornado[0]][state.tornado[1]] = {UP: "@^", DOWN: "@v", LEFT: "<@", RIGHT: "@>"}[
            state.direction
        ]
    values = {Phrase("Sand that the tornado (@) carries"): state.carried, TOTAL: state.lost}
    return Picture({Phrase("the sand"): rows}, values, origin=1)


def total(state: State) -> int:
    return state.lost
