"""Misreadings of the swim."""

from collections.abc import Callable, Sequence

from impls.teen_shark.immutable_state import GONE, Game, Place, Rules, Shoal, Swimming, put
from oracles.teen_shark.model import CELLS, FISH, Heading
from sharkcheck.problem.misreading import misreads, variant_of
from sharkcheck.problem.phrase import Phrase

Places = frozenset[Place]
Arrive = Callable[[Shoal, int, Place, Heading], Shoal]
Queue = Callable[[Shoal], Sequence[int]]
Turn = Callable[[Swimming, Shoal, int, Places], Shoal]
Blocked = Callable[[Game], Places]
Swim = Callable[[Rules, Game], Game]

KEEP = Phrase("A fish that turns keeps its new heading.")
SWAP = Phrase("Fish that swap exchange only their places. Each keeps its own heading.")
ORDER = Phrase("Every fish that is left moves once, lowest number first, from wherever it then is.")
FREE = Phrase("A fish may enter any cell of the grid, empty or not, but the one where the shark is now.")
FIRST = Phrase("The fish swim after every meal, the first one included.")


@misreads(
    "swimming.arrive",
    KEEP,
    Phrase("A fish turns to find its way, but its new heading is not saved."),
    Phrase("Fish's new heading is not saved"),
)
def turn_not_kept(before: Arrive, shoal: Shoal, number: int, there: Place, _: Heading) -> Shoal:
    return before(shoal, number, there, shoal.headings[number])


@misreads(
    "swimming.arrive",
    KEEP,
    Phrase("A fish's new heading is not saved when it enters an empty cell."),
    Phrase("Turn is lost on entering an empty cell"),
)
def turn_lost_on_empty_cell(
    before: Arrive, shoal: Shoal, number: int, there: Place, heading: Heading
) -> Shoal:
    return before(shoal, number, there, heading if there in shoal.places else shoal.headings[number])


@misreads(
    "swimming.arrive",
    KEEP,
    Phrase("A fish's new heading is not saved when it swaps with another fish."),
    Phrase("Turn is lost when fish swap"),
)
def turn_lost_on_swap(before: Arrive, shoal: Shoal, number: int, there: Place, heading: Heading) -> Shoal:
    return before(shoal, number, there, shoal.headings[number] if there in shoal.places else heading)


@misreads(
    "swimming.arrive",
    SWAP,
    Phrase("A swap exchanges the headings of the two fish as well."),
    Phrase("Swapping fish swap headings too"),
)
def swap_trades_headings(before: Arrive, shoal: Shoal, number: int, there: Place, heading: Heading) -> Shoal:
    places, headings = after = before(shoal, number, there, heading)
    if (other := shoal.places.find(there)) < 0:
        return after
    return Shoal(places, put(put(headings, number, headings[other]), other, headings[number]))


@misreads(
    "swimming.arrive",
    SWAP,
    Phrase("The fish that is swapped away takes the heading of the one that moved."),
    Phrase("Displaced fish gets the mover's heading"),
)
def swap_copies_heading(before: Arrive, shoal: Shoal, number: int, there: Place, heading: Heading) -> Shoal:
    places, headings = after = before(shoal, number, there, heading)
    if (other := shoal.places.find(there)) < 0:
        return after
    return Shoal(places, put(headings, other, heading))


@misreads(
    "swimming.queue",
    ORDER,
    Phrase("Fish take their turns by their cells, row by row, not by their numbers."),
    Phrase("Fish move in grid order, not by number"),
)
def fish_in_board_order(before: Queue, shoal: Shoal) -> Sequence[int]:
    return sorted(before(shoal), key=shoal.places.__getitem__)


@misreads(
    "swimming.queue",
    ORDER,
    Phrase("Fish take their turns from the highest number down."),
    Phrase("Fish move from the highest number down"),
)
def fish_highest_first(before: Queue, shoal: Shoal) -> Sequence[int]:
    return before(shoal)[::-1]


@misreads(
    "swimming.queue",
    ORDER,
    Phrase("The loop over the fish stops at 15, so fish 16 never swims."),
    Phrase("Fish 16 never takes its turn"),
)
def last_fish_skipped(before: Queue, shoal: Shoal) -> Sequence[int]:
    return [number for number in before(shoal) if number != FISH]


@misreads(
    "swimming.queue",
    ORDER,
    Phrase("The loop over the fish starts at 2, so fish 1 never swims."),
    Phrase("Fish 1 never takes its turn"),
)
def first_fish_skipped(before: Queue, shoal: Shoal) -> Sequence[int]:
    return [number for number in before(shoal) if number != 1]


@misreads(
    "swimming.queue",
    ORDER,
    Phrase("The swim stops at the first number that has been eaten."),
    Phrase("Fish loop stops at an eaten number"),
)
def swim_stops_at_eaten(before: Queue, shoal: Shoal) -> Sequence[int]:
    return [number for number in before(shoal) if GONE not in shoal.places[1:number]]


@misreads(
    "swimming.take_turn",
    ORDER,
    Phrase("The search for a fish goes on after it has moved, so one that lands further on moves again."),
    Phrase("A fish can move again in its turn"),
)
def fish_move_again(before: Turn, swimming: Swimming, shoal: Shoal, number: int, blocked: Places) -> Shoal:
    searched = -1
    while (place := shoal.places[number]) > searched:
        searched, shoal = place, before(swimming, shoal, number, blocked)
    return shoal


@variant_of(fish_move_again)
def _break_leaves_the_row(
    before: Turn, swimming: Swimming, shoal: Shoal, number: int, blocked: Places
) -> Shoal:
    searched = -1
    while (row := CELLS[shoal.places[number]][0]) > searched:
        searched, shoal = row, before(swimming, shoal, number, blocked)
    return shoal


@misreads(
    "swimming.take_turns",
    ORDER,
    Phrase(
        "The fish are located once, before the swim. On a fish's turn, whatever is in its old cell moves."
    ),
    Phrase("Fish positions go stale after swaps"),
)
def fish_located_once(_: object, swimming: Swimming, shoal: Shoal, blocked: Places) -> Shoal:
    for place in [shoal.places[number] for number in swimming.queue(shoal)]:
        if place in shoal.places:
            shoal = swimming.take_turn(swimming, shoal, shoal.places.index(place), blocked)
    return shoal


@misreads(
    "swimming.take_turns",
    ORDER,
    Phrase("The swim goes cell by cell, and moves whatever fish it finds in each."),
    Phrase("Moves whatever fish is in each cell"),
)
def cells_take_turns(_: object, swimming: Swimming, shoal: Shoal, blocked: Places) -> Shoal:
    queue = swimming.queue(shoal)
    for place in range(GONE):
        if (number := shoal.places.find(place)) in queue:
            shoal = swimming.take_turn(swimming, shoal, number, blocked)
    return shoal


@misreads(
    "swimming.take_turns",
    ORDER,
    Phrase("A fish that has been swapped away loses its own turn."),
    Phrase("Displaced fish loses its turn"),
)
def swapped_fish_lose_turn(_: object, swimming: Swimming, shoal: Shoal, blocked: Places) -> Shoal:
    swapped = set()
    for number in swimming.queue(shoal):
        if number not in swapped:
            here = shoal.places[number]
            shoal = swimming.take_turn(swimming, shoal, number, blocked)
            swapped.add(shoal.places.find(here))
    return shoal


@misreads(
    "blocked",
    FREE,
    Phrase("Fish swim into the shark's cell as if it were empty."),
    Phrase("Fish enter the shark's cell"),
)
def shark_does_not_block(*_: object) -> Places:
    return frozenset()


@variant_of(shark_does_not_block, "swim")
def _and_are_wiped_when_it_leaves(before: Swim, rules: Rules, game: Game) -> Game:
    game = before(rules._replace(blocked=lambda now: rules.blocked(now) - {now.shark}), game)
    places, headings = game.shoal
    return game._replace(shoal=Shoal(places.replace(bytes((game.shark,)), bytes((GONE,))), headings))


@misreads(
    "blocked",
    FREE,
    Phrase("Fish avoid the top left cell, where the shark began, not the one where it is."),
    Phrase("Fish avoid only the shark's first cell"),
)
def shark_cell_not_updated(before: Blocked, game: Game) -> Places:
    return before(game._replace(shark=0))


@misreads(
    "blocked",
    FREE,
    Phrase("The shark keeps fish out of its whole row and its whole column."),
    Phrase("Shark blocks its whole row and column"),
)
def shark_blocks_row_and_column(before: Blocked, game: Game) -> Places:
    sharks = [CELLS[place] for place in before(game)]
    return frozenset(
        nth for nth, cell in enumerate(CELLS) for at in sharks if cell[0] == at[0] or cell[1] == at[1]
    )


@misreads(
    "blocked",
    FREE,
    Phrase("The top left cell stays blocked after the shark has left it."),
    Phrase("Shark's first cell stays blocked"),
)
def top_left_blocked(before: Blocked, game: Game) -> Places:
    return before(game) | {0}


@misreads(
    "blocked",
    FREE,
    Phrase("Fish never enter an empty cell: it counts as blocked, or still bears the mark of the shark."),
    Phrase("Fish never enter empty cells"),
)
def fish_avoid_empty_cells(before: Blocked, game: Game) -> Places:
    return before(game) | frozenset(range(GONE)).difference(game.shoal.places, (game.shark,))


@misreads(
    "swim",
    FIRST,
    Phrase("The fish do not swim between the shark's first meal and its second."),
    Phrase("Fish skip their first move"),
)
def first_swim_skipped(before: Swim, rules: Rules, game: Game) -> Game:
    return game if len(game.eaten) == 1 else before(rules, game)
