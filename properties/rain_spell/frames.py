"""BOJ 21610 as pictures."""

from oracles.grids import at, cells
from oracles.rain_spell.model import State
from properties.sharks import board
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Item, Kind, Picture
from sharkcheck.problem.trace import Step

PHASES = {
    "drift": Phrase("drift"),
    "rain": Phrase("rain"),
    "clear": Phrase("clouds clear"),
    "boost": Phrase("copy water"),
    "form": Phrase("clouds form"),
}
TOTAL = Phrase("Total water")

WATER, CLOUD, WET = (
    Kind(Phrase("water")),
    Kind(Phrase("cloud"), "figure", "C"),
    Kind(Phrase("rain"), "tint", "~"),
)
LEGEND = {Item(CLOUD): Phrase("a cloud"), Item(WET): Phrase("it rained here in this round")}


def picture(step: Step[State]) -> Picture:
    water, clouds, wet = step.state
    items = [(cell, Item(WATER, str(at(water, cell)))) for cell in cells(len(water))]
    items += [(cell, Item(CLOUD)) for cell in clouds] + [(cell, Item(WET)) for cell in wet]
    return board.of_items(len(water), len(water), items, {TOTAL: total(step.state)}, LEGEND)


def total(state: State) -> int:
    return sum(map(sum, state.water))
