"""Known ways to get the rules of BOJ 20056 wrong."""

from collections import Counter

from oracles.fireballs.model import (
    Case,
    Fireball,
    State,
)
from oracles.fireballs.rules import AHEAD
from oracles.grids import (
    is_inside,
    moved,
)
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import misreads
from sharkcheck.problem.phrase import Phrase

Met = list[Fireball]
Headings = tuple[int, ...]
EVEN, ODD = (0, 2, 4, 6), (1, 3, 5, 7)

FLIES = Phrase("Headings 0 to 7 go clockwise from ↑, and the grid wraps round in rows and in columns.")
SPLITS = Phrase(
    "Only two or more fireballs in a cell split. The four new ones stay there until the next move."
)
SHARES = Phrase(
    "Each new fireball has a fifth of the total mass, and the mean of the full speeds, both rounded down."
)
PARITY = Phrase(
    "The new headings are 0, 2, 4, 6 if the old ones are all even or all odd, and otherwise 1, 3, 5, 7."
)
VANISHES = Phrase("A fireball vanishes if its mass is 0, and only then.")


@misreads(
    "fly", FLIES, Phrase("A fireball that crosses an edge is lost."), Phrase("Fireballs are lost at the edge")
)
def lost_at_the_edge(before: Before[State], state: State) -> State:
    def stays(ball: Fireball) -> bool:
        return is_inside(state.size, moved((ball.row - 1, ball.column - 1), AHEAD[ball.heading], ball.speed))

    return before(state._replace(fireballs=tuple(filter(stays, state.fireballs))))


@misreads(
    "wrapped",
    FLIES,
    Phrase("A negative row or column is mirrored, as by abs(), and not wrapped round."),
    Phrase("Negative positions are mirrored"),
)
def negative_place_mirrored(before: Before[int], number: int, size: int) -> int:
    return before(abs(number - 1) + 1, size)


@misreads(
    "flown",
    FLIES,
    Phrase("The headings go anticlockwise from ↑."),
    Phrase("Headings are numbered anticlockwise"),
)
def headings_anticlockwise(before: Before[Fireball], ball: Fireball, size: int) -> Fireball:
    return before(ball._replace(heading=-ball.heading % 8), size)._replace(heading=ball.heading)


@misreads(
    "is_crowded",
    SPLITS,
    Phrase("A fireball that is alone in its cell splits too."),
    Phrase("A lone fireball splits too"),
)
def lone_fireball_splits(before: Before[bool], met: Met) -> bool:
    return True


@misreads(
    "is_crowded",
    SPLITS,
    Phrase("It takes three fireballs in a cell to make them split."),
    Phrase("Two fireballs in a cell do not split"),
)
def pair_does_not_split(before: Before[bool], met: Met) -> bool:
    return before(met[1:])


@misreads(
    "split",
    SPLITS,
    Phrase("The four new fireballs fly off at once, in the same round."),
    Phrase("New fireballs move at once"),
)
def new_fireballs_fly_at_once(before: Before[State], state: State) -> State:
    crowds = Counter(ball[:2] for ball in state.fireballs)
    balls = (
        before.rules.flown(ball, state.size) if crowds[ball[:2]] > 1 else ball
        for ball in before(state).fireballs
    )
    return state._replace(fireballs=tuple(sorted(balls)))


@misreads(
    "start",
    SHARES,
    Phrase("The mean speed is wrong, as when the input's speeds are stored modulo N."),
    Phrase("Speeds are averaged after taking mod N"),
)
def speeds_reduced_on_reading(before: Before[State], case: Case) -> State:
    return before(
        case._replace(fireballs=tuple(ball._replace(speed=ball.speed % case.size) for ball in case.fireballs))
    )


@misreads("new_mass", SHARES, Phrase("The total mass is divided by 4."), Phrase("Total mass is divided by 4"))
def mass_divided_by_four(before: Before[int], met: Met) -> int:
    return sum(ball.mass for ball in met) // 4


@misreads(
    "new_mass",
    SHARES,
    Phrase("Each mass is divided by 5 before they are added."),
    Phrase("Masses are divided before adding"),
)
def masses_rounded_one_by_one(before: Before[int], met: Met) -> int:
    return sum(before([ball]) for ball in met)


@misreads(
    "new_speed",
    SHARES,
    Phrase("The total speed is divided by 5, as the mass is."),
    Phrase("Total speed is divided by 5"),
)
def speed_divided_by_five(before: Before[int], met: Met) -> int:
    return sum(ball.speed for ball in met) // 5


@misreads(
    "new_headings",
    PARITY,
    Phrase("The new headings follow the parity of the sum of the old ones."),
    Phrase("Tests the parity of the headings' sum"),
)
def parity_of_the_sum(before: Before[Headings], met: Met) -> Headings:
    return ODD if sum(ball.heading for ball in met) % 2 else EVEN


@misreads(
    "new_headings",
    PARITY,
    Phrase("Only headings that are all even give 0, 2, 4, 6."),
    Phrase("All-odd headings count as mixed"),
)
def all_odd_taken_for_mixed(before: Before[Headings], met: Met) -> Headings:
    return ODD if any(ball.heading % 2 for ball in met) else EVEN


@misreads(
    "new_headings",
    PARITY,
    Phrase("The two sets of new headings have changed places."),
    Phrase("Even and odd new headings are swapped"),
)
def new_headings_swapped(before: Before[Headings], met: Met) -> Headings:
    return ODD if before(met) == EVEN else EVEN


@misreads(
    "vanish",
    VANISHES,
    Phrase("Fireballs of mass 0 stay, and go on to meet others."),
    Phrase("Fireballs of mass 0 stay"),
)
def massless_fireballs_stay(before: Before[State], state: State) -> State:
    return state


@misreads(
    "vanish",
    VANISHES,
    Phrase("A lone fireball with a mass below 5 vanishes too."),
    Phrase("Lone fireball under mass 5 vanishes"),
)
def light_lone_fireball_vanishes(before: Before[State], state: State) -> State:
    crowds = Counter(ball[:2] for ball in state.fireballs)
    return before(
        state._replace(
            fireballs=tuple(ball for ball in state.fireballs if ball.mass >= 5 or crowds[ball[:2]] > 1)
        )
    )
