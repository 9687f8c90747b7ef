"""Known ways to get the rules of BOJ 23291 wrong."""

from itertools import chain

from oracles.fish_tanks.rules import Layers, Row
from oracles.grids import Cell, at, changed
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import NoAnswer, misreads
from sharkcheck.problem.phrase import Phrase

Pairs = list[tuple[Cell, Cell]]

FEEDS = Phrase("Every tank with the smallest count gains 1.")
ROLLS = Phrase(
    "The pile turns clockwise onto the tanks to its right, as long as it is no taller than their number."
)
SHARES = Phrase(
    "Between every two tanks that touch, a fifth of the difference flows once, rounded down. "
    "All flows are worked out before any is made."
)
FLATTENS = Phrase("The tanks go back into a row column by column from the left, each from the bottom up.")
FOLDS = Phrase("Twice, the left half is turned by 180° and set on the right half.")
STOPS = Phrase("The rounds stop when the largest count less the smallest is K or less.")


@misreads(
    "feed",
    FEEDS,
    Phrase("Only the first of the tanks with the smallest count gains 1."),
    Phrase("Only one of the emptiest tanks is fed"),
)
def only_one_tank_fed(before: Before[Row], row: Row) -> Row:
    first = row.index(min(row))
    return (*row[:first], row[first] + 1, *row[first + 1 :])


@misreads(
    "fits",
    ROLLS,
    Phrase("A pile that fits exactly is not rolled."),
    Phrase("Pile that just fits is not rolled"),
)
def exact_fit_not_rolled(before: Before[bool], height: int, room: int) -> bool:
    return before(height + 1, room)


@misreads("roll", ROLLS, Phrase("The pile turns anticlockwise."), Phrase("Pile rotates anticlockwise"))
def rolls_anticlockwise(before: Before[Layers], row: Row) -> Layers:
    pile: Layers = (row[:1],)
    rest = row[1:]
    while before.rules.fits(height := len(pile), len(rest)):
        pile, rest = (*tuple(zip(*pile, strict=True))[::-1], rest[:height]), rest[height:]
    return (*pile[:-1], pile[-1] + rest)


@misreads(
    "share",
    SHARES,
    Phrase("The flows are made one after another, so each changes those that come later."),
    Phrase("Fish move pair by pair, not at once"),
)
def shares_in_place(before: Before[Layers], layers: Layers) -> Layers:
    for pair in before.rules.touching(layers):
        emptier, fuller = sorted(pair, key=lambda tank: at(layers, tank))
        fish = before.rules.flow(at(layers, fuller), at(layers, emptier))
        layers = changed(layers, {fuller: at(layers, fuller) - fish, emptier: at(layers, emptier) + fish})
    return layers


@misreads(
    "touching",
    SHARES,
    Phrase("The tanks to the right of the pile take no part in sharing."),
    Phrase("Tanks beside the pile do not share"),
)
def tanks_beside_the_pile_left_out(before: Before[Pairs], layers: Layers) -> Pairs:
    return [pair for pair in before(layers) if pair[1][1] < len(layers[0])]


@misreads(
    "flow",
    SHARES,
    Phrase("A difference of exactly 5 moves no fish."),
    Phrase("A difference of 5 moves no fish"),
)
def difference_of_five_ignored(before: Before[int], fuller: int, emptier: int) -> int:
    return 0 if fuller - emptier == 5 else before(fuller, emptier)


@misreads(
    "flatten",
    FLATTENS,
    Phrase("Each column is taken from the top down."),
    Phrase("Columns are flattened top down"),
)
def flattened_from_the_top(before: Before[Row], layers: Layers) -> Row:
    return tuple(layer[place] for place in range(len(layers[-1])) for layer in layers if place < len(layer))


@misreads(
    "flatten",
    FLATTENS,
    Phrase("The tanks are taken layer by layer, from the bottom."),
    Phrase("Flattens by layer, not by column"),
)
def flattened_by_layers(before: Before[Row], layers: Layers) -> Row:
    return tuple(chain(*reversed(layers)))


@misreads(
    "upside_down",
    FOLDS,
    Phrase("The left half is mirrored, but its layers keep their order."),
    Phrase("Fold flips left and right only"),
)
def fold_only_mirrors(before: Before[Layers], pile: Layers) -> Layers:
    return before(pile)[::-1]


@misreads(
    "upside_down",
    FOLDS,
    Phrase("The left half is set on the right half without being turned."),
    Phrase("Fold does not rotate the left half"),
)
def fold_does_not_turn(before: Before[Layers], pile: Layers) -> Layers:
    return pile


@misreads("fold", FOLDS, Phrase("The row is folded only once."), Phrase("Folds once, not twice"))
def folds_only_once(before: Before[Layers], row: Row) -> Layers:
    layers: Layers = before.rules.halved((row,))
    return layers


@misreads(
    "is_even",
    STOPS,
    Phrase("The rounds go on while the difference is exactly K, so K = 0 never ends."),
    Phrase("Goes on when the difference is K"),
)
def goes_on_at_k(before: Before[bool], row: Row, spread: int) -> bool:
    if not spread and before(row, spread):
        raise NoAnswer
    return before(row, spread - 1)
