"""Where a misread tree of choices first differs from the right one, in words."""

from collections.abc import Sequence
from itertools import takewhile

from oracles.teen_shark.model import Cell, State, Step
from properties.sharks.board import FISH, SHARK
from properties.sharks.compass import WAYS
from properties.teen_shark.frames import EATEN, SCORE, picture
from sharkcheck.problem.misreading import DivergingSteps
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Difference, Item, differences
from sharkcheck.problem.trace import Trace


def divergence(right: Trace, misread: Trace, answer: str | None) -> DivergingSteps | None:
    """Return the first steps that differ, or None.

    The order is depth first, except that a node's own choices are compared before any of them is followed.
    """
    for one, other in zip(right, misread, strict=False):
        found = differences(picture(one), picture(other)) if one.state != other.state else []
        if sentence := _sentence(one.state, found):
            return DivergingSteps(one, other, sentence)
        if one.phase == "swim" and (
            sentence := _choices(_meals_after(one, right), _meals_after(other, misread))
        ):
            return DivergingSteps(one, other, sentence, leads_to=(one.round + 1, "hunt"))
    best = max(right, key=lambda step: step.state.score)
    if answer == str(best.state.score):
        return None
    sentence = Phrase(
        "The best line ends here with a score of {score}, but the program answers {got}.",
        score=best.state.score,
        got=answer,
    )
    return DivergingSteps(best, best, sentence)


def _meals_after(swim: Step[State], trace: Trace) -> list[Cell]:
    """Return where the shark goes from this swim. A misread tree may have other nodes with the same meals."""
    later = takewhile(lambda step: step.round > swim.round, trace[trace.index(swim) + 1 :])
    return [step.state.shark for step in later if step.phase == "hunt" and step.round == swim.round + 1]


def _choices(due: list[Cell], got: list[Cell]) -> Phrase | None:
    if missed := [cell for cell in due if cell not in got]:
        return Phrase("The shark never tries the fish at {cell}; by the rules it may eat it.", cell=missed[0])
    if extra := [cell for cell in got if cell not in due]:
        return Phrase(
            "The shark goes on to {cell}; by the rules that is not one of its choices.", cell=extra[0]
        )
    return None


def _sentence(right: State, found: Sequence[Difference]) -> Phrase | None:
    values = {difference.name: difference for difference in found if not difference.at}
    due = {(item.kind, item.label): (each.at, _way(item)) for each in found for item in each.missing}
    got = {(item.kind, item.label): (each.at, _way(item)) for each in found for item in each.extra}
    if EATEN in values:
        return Phrase(
            "At {cell} the shark does not find fish {number}, which by the rules is there.",
            cell=right.shark,
            number=right.eaten[-1],
        )
    if (SHARK, "") in due and (way := due[SHARK, ""][1]) != (got_way := got[SHARK, ""][1]):
        return Phrase("The shark heads {got}; by the rules it heads {way}.", got=got_way, way=way)
    if score := values.get(SCORE):
        return Phrase("The score is {got}; by the rules it is {score}.", got=score.got, score=score.expected)
    number = min((label for kind, label in due if kind == FISH), key=int, default=None)
    if number is None:
        return None
    cell, way = due[FISH, number]
    if (FISH, number) not in got:
        return Phrase("Fish {number} is gone; by the rules it is at {cell}.", number=number, cell=cell)
    got_cell, got_way = got[FISH, number]
    return Phrase(
        "Fish {number} is at {got_cell}, heading {got_way}; by the rules it is at {cell}, heading {way}.",
        number=number,
        got_cell=got_cell,
        got_way=got_way,
        cell=cell,
        way=way,
    )


def _way(item: Item) -> Phrase | None:
    return WAYS[item.direction][1] if item.direction else None
