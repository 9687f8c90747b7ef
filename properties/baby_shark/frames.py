"""BOJ 16236 as pictures."""

from oracles.baby_shark.model import State
from oracles.grids import at, cells
from properties.sharks import board
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Item, Picture
from sharkcheck.problem.trace import Step

PHASES = {"choose": Phrase("choose"), "eat": Phrase("eat"), "grow": Phrase("grow")}
TOTAL = Phrase("Seconds")

LEGEND = {
    Item(board.SHARK, "2"): Phrase("the shark, of size 2"),
    Item(board.FISH, "3"): Phrase("a fish of size 3"),
    Item(board.MARK, "1"): Phrase("the chosen fish"),
}


def picture(step: Step[State]) -> Picture:
    state = step.state
    items = [
        (cell, Item(board.FISH, str(at(state.fish, cell))))
        for cell in cells(len(state.fish))
        if at(state.fish, cell)
    ]
    items += [(state.shark, Item(board.SHARK, str(state.size)))]
    items += [(state.prey, Item(board.MARK, "1"))] if state.prey else []
    values = {Phrase("Meals since it grew"): state.meals, TOTAL: state.seconds}
    return board.of_items(len(state.fish), len(state.fish), items, values, LEGEND)


def total(state: State) -> int:
    return state.seconds
