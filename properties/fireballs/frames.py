"""BOJ 20056 as pictures."""

from oracles.fireballs.model import State
from oracles.fireballs.rules import AHEAD
from oracles.grids import UP
from properties.sharks import board
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Item, Kind, Picture
from sharkcheck.problem.trace import Step

PHASES = {"fly": Phrase("fly"), "split": Phrase("split"), "vanish": Phrase("vanish")}
TOTAL = Phrase("Total mass")

FIREBALL = Kind(Phrase("fireball"))
LEGEND = {Item(FIREBALL, "8/3", UP): Phrase("a fireball of mass 8 and speed 3, heading up")}


def picture(step: Step[State]) -> Picture:
    size, fireballs = step.state
    items = [
        ((row - 1, column - 1), Item(FIREBALL, f"{mass}/{speed}", AHEAD[heading]))
        for row, column, mass, speed, heading in fireballs
    ]
    return board.of_items(size, size, items, {TOTAL: total(step.state)}, LEGEND)


def total(state: State) -> int:
    return sum(ball.mass for ball in state.fireballs)
