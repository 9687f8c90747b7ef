"""BOJ 19237 as pictures."""

from oracles.adult_shark.model import State
from oracles.adult_shark.rules import ahead
from oracles.grids import UP
from properties.sharks import board
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Item, Picture
from sharkcheck.problem.trace import Step

PHASES = {
    "move": Phrase("move"),
    "expel": Phrase("expel"),
    "mark": Phrase("leave smell"),
    "fade": Phrase("fade"),
}
TOTAL = Phrase("Sharks")

LEGEND = {
    Item(board.SHARK, "2", UP): Phrase("shark 2, facing up"),
    Item(board.SMELL, "2:5"): Phrase("smell that shark 2 left in second 5"),
}


def picture(step: Step[State]) -> Picture:
    size, sharks, smell = step.state
    items = [(cell, Item(board.SHARK, str(number), ahead((0, 0), way))) for number, cell, way in sharks]
    items += [(cell, Item(board.SMELL, f"{owner}:{made}")) for cell, owner, made in smell]
    return board.of_items(size, size, items, {}, LEGEND)


def total(state: State) -> int:
    return len(state.sharks)
