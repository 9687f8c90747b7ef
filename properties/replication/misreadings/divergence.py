"""Where a misread run of BOJ 23290 first leaves the right one, in words."""

from collections.abc import Sequence

from oracles.replication.model import Cell, State, Step, population
from properties.replication.frames import board
from properties.sharks.board import FISH, SMELL, picture_of
from properties.sharks.compass import WAYS
from sharkcheck.problem.misreading import DivergingSteps
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Difference, Direction, Item, Picture, differences
from sharkcheck.problem.trace import Trace

Counts = dict[tuple[Cell, Direction], int]


def divergence(right: Trace, misread: Trace, answer: str | None) -> DivergingSteps | None:
    """Return the first steps that differ in the route, the shark, the fish or where smell is, or None."""
    for one, other in zip(right, misread, strict=False):
        if one.state != other.state and (found := differences(_effects(one.state), _effects(other.state))):
            return DivergingSteps(one, other, _route_or_shark(found) or _fish(found) or _smell(found))
    if answer is None:
        stuck = right[min(len(misread), len(right) - 1)]
        return DivergingSteps(stuck, misread[-1], Phrase("The program crashes or hangs in this phase."))
    count = population(right[-1].state.fish)
    if len(right) != len(misread):
        sentence = Phrase(
            "The program stops after round {last}; by the rules, the last round is {rounds}.",
            last=misread[-1].round,
            rounds=right[-1].round,
        )
    elif answer == str(count):
        return None
    else:
        sentence = Phrase(
            "The grid holds {count:,} fish, but the program counts {got:,}.", count=count, got=int(answer)
        )
    return DivergingSteps(right[-1], misread[-1], sentence)


def _effects(state: State) -> Picture:
    """Leave out the remembered fish and the age of smell, which matter only once they have an effect."""
    ageless = state._replace(smell=tuple((cell, 0) for cell, _age in state.smell), route=())
    values = {"route": ", ".join(map(str, state.route)), "shark": state.shark}
    return Picture(picture_of(board(Step(0, "", ageless))).grids, values, origin=1)


def _route_or_shark(found: Sequence[Difference]) -> Phrase | None:
    match next((difference for difference in found if not difference.at), None):
        case Difference("route", _, due, ""):
            return Phrase("The shark takes no route; by the rules it goes through {cells}.", cells=due)
        case Difference("route", _, due, got):
            return Phrase(
                "The shark goes through {got}; by the rules it goes through {cells}.", got=got, cells=due
            )
        case Difference("shark", _, due, got):
            return Phrase("The shark is at {got}; by the rules it is at {cell}.", got=got, cell=due)
    return None


def _fish(found: Sequence[Difference]) -> Phrase | None:
    due = _counts([(difference.at, item) for difference in found for item in difference.missing])
    got = _counts([(difference.at, item) for difference in found for item in difference.extra])
    missing = [fish for fish in due if due[fish] > got.get(fish, 0)]
    extra = [fish for fish in got if got[fish] > due.get(fish, 0)]
    if not missing + extra:
        return None
    if len(missing) == len(extra) == 1 and sum(due.values()) == sum(got.values()):
        [(cell, way)], [(got_cell, got_way)] = missing, extra
        return Phrase(
            "A fish is at {got_cell}, heading {got_way}; by the rules it is at {cell}, heading {way}.",
            got_cell=got_cell,
            got_way=WAYS[got_way][1],
            cell=cell,
            way=WAYS[way][1],
        )
    cell, way = fish = (extra + missing)[0]
    return Phrase(
        "There are {got:,} fish heading {way} at {cell}; by the rules there are {count:,}.",
        got=got.get(fish, 0),
        way=WAYS[way][1],
        cell=cell,
        count=due.get(fish, 0),
    )


def _counts(items: Sequence[tuple[Cell | None, Item]]) -> Counts:
    return {
        (cell, item.direction): item.many or 0
        for cell, item in items
        if item.kind == FISH and cell and item.direction
    }


def _smell(found: Sequence[Difference]) -> Phrase:
    for difference in found:
        if any(item.kind == SMELL for item in difference.extra):
            return Phrase("There is smell at {cell}; by the rules there is none.", cell=difference.at)
    return Phrase("There is no smell at {cell}; by the rules there is.", cell=found[0].at)
