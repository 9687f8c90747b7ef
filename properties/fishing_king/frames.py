"""BOJ 17143 as pictures."""

from oracles.fishing_king.model import State
from oracles.fishing_king.rules import AHEAD
from oracles.grids import UP
from properties.sharks import board
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Item, Picture
from sharkcheck.problem.trace import Step

PHASES = {"catch": Phrase("catch"), "swim": Phrase("sharks swim"), "eat": Phrase("eat")}
TOTAL = Phrase("Caught")

LEGEND = {Item(board.SHARK, "8/3", UP): Phrase("a shark of size 8 and speed 3, facing up")}


def picture(step: Step[State]) -> Picture:
    rows, columns, sharks, caught = step.state
    items = [
        ((row - 1, column - 1), Item(board.SHARK, f"{size}/{speed}", AHEAD[heading]))
        for row, column, speed, heading, size in sharks
    ]
    return board.of_items(rows, columns, items, {TOTAL: caught}, LEGEND)


def total(state: State) -> int:
    return state.caught
