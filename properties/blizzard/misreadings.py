"""Known ways to get the rules of BOJ 21611 wrong."""

from itertools import chain

from oracles.blizzard.model import State, Strike
from oracles.blizzard.rules import Line
from oracles.grids import Cell, Grid
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import Crash, misreads
from sharkcheck.problem.phrase import Phrase

Burst = tuple[Line, Line]

STRIKES = Phrase(
    "A strike goes ↑ ↓ ← → for headings 1 to 4, empties every cell up to its distance, and scores nothing."
)
BURSTS = Phrase(
    "All runs of four or more burst at once. The marbles then close up, and this repeats until none is left."
)
SCORES = Phrase("Each marble that bursts scores its value.")
REGROUPS = Phrase(
    "Every run becomes its length and then its value. Whatever does not fit in cells 1 to N²-1 is dropped."
)
NONE = Phrase("A grid may have no marbles, from the start or later.")


@misreads(
    "strike", STRIKES, Phrase("Headings 3 and 4 are taken for → and ←."), Phrase("Left and right are swapped")
)
def left_and_right_swapped(before: Before[State], state: State, blow: Strike) -> State:
    return before(state, blow._replace(heading={3: 4, 4: 3}.get(blow.heading, blow.heading)))


@misreads(
    "strike", STRIKES, Phrase("A strike stops one cell short."), Phrase("Blizzard stops one cell short")
)
def strike_too_short(before: Before[State], state: State, blow: Strike) -> State:
    return before(state, blow._replace(distance=blow.distance - 1))


@misreads(
    "strike",
    STRIKES,
    Phrase("The marbles that are struck are scored too."),
    Phrase("Marbles hit by the blizzard score"),
)
def struck_marbles_score(before: Before[State], state: State, blow: Strike) -> State:
    after = before(state, blow)
    return after._replace(score=after.score + sum(chain(*state.marbles)) - sum(chain(*after.marbles)))


@misreads(
    "burst_once",
    BURSTS,
    Phrase("The marbles close up after each single run, before the next is looked for."),
    Phrase("Marbles slide after every single run"),
)
def slides_after_each_run(before: Before[Burst], line: Line) -> Burst:
    runs = before.rules.runs(line)
    for nth, run in enumerate(runs):
        if before.rules.is_long(run):
            return list(chain(*runs[:nth], *runs[nth + 1 :])), run
    return line, []


@misreads(
    "burst",
    BURSTS,
    Phrase("The marbles burst only once in a round, with no chain."),
    Phrase("No chain of bursts"),
)
def bursts_only_once(before: Before[State], state: State) -> State:
    rules = before.rules
    left, gone = rules.burst_once(rules.line_of(state.marbles))
    return State(rules.laid(left, len(state.marbles)), state.score + rules.worth(gone))


@misreads("is_long", BURSTS, Phrase("A run of three bursts too."), Phrase("A run of three bursts"))
def three_burst(before: Before[bool], run: Line) -> bool:
    return before([*run, run[0]])


@misreads(
    "is_long", BURSTS, Phrase("A run needs five marbles to burst."), Phrase("A run of four does not burst")
)
def four_do_not_burst(before: Before[bool], run: Line) -> bool:
    return before(run[1:])


@misreads(
    "burst_once", BURSTS, Phrase("The last run of the line never bursts."), Phrase("Last run never bursts")
)
def last_run_never_bursts(before: Before[Burst], line: Line) -> Burst:
    last = list(chain(*before.rules.runs(line)[-1:]))
    left, gone = before(line[: len(line) - len(last)])
    return left + last, gone


@misreads(
    "worth", SCORES, Phrase("Each marble scores 1, whatever its value."), Phrase("Every marble scores 1")
)
def marbles_score_one(before: Before[int], gone: Line) -> int:
    return len(gone)


@misreads(
    "pair",
    REGROUPS,
    Phrase("A run becomes its value and then its length."),
    Phrase("Run's value is put before its length"),
)
def value_before_length(before: Before[Line], run: Line) -> Line:
    return before(run)[::-1]


@misreads(
    "regroup",
    REGROUPS,
    Phrase("The last run of the line is dropped in regrouping."),
    Phrase("Last run is lost in regrouping"),
)
def last_run_not_regrouped(before: Before[State], state: State) -> State:
    rules = before.rules
    line = list(chain(*rules.runs(rules.line_of(state.marbles))[:-1]))
    return before(state._replace(marbles=rules.laid(line, len(state.marbles))))


@misreads(
    "regroup",
    REGROUPS,
    Phrase("The new marbles are written over the old, whose end stays if they are fewer."),
    Phrase("Old marbles remain after regrouping"),
)
def old_marbles_left_behind(before: Before[State], state: State) -> State:
    old, new = (before.rules.line_of(each.marbles) for each in (state, before(state)))
    return state._replace(marbles=before.rules.laid(new + old[len(new) :], len(state.marbles)))


@misreads(
    "laid",
    REGROUPS,
    Phrase("It crashes when regrouping makes more marbles than there are cells."),
    Phrase("Crashes when marbles overflow the grid"),
)
def overflow_crashes(before: Before[Grid], line: Line, size: int) -> Grid:
    if len(line) >= size * size:
        raise Crash
    return before(line, size)


@misreads(
    "spiral",
    REGROUPS,
    Phrase("The spiral is one cell short, so a marble at the top left is lost."),
    Phrase("Spiral misses the top left cell"),
)
def last_cell_unused(before: Before[list[Cell]], size: int) -> list[Cell]:
    return before(size)[:-1]


@misreads(
    "runs", NONE, Phrase("It crashes when no marbles are left."), Phrase("Crashes when there are no marbles")
)
def no_marbles_crashes(before: Before[list[Line]], line: Line) -> list[Line]:
    if not line:
        raise Crash
    return before(line)
