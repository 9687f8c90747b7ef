"""What is true of every run of BOJ 23290. Together the laws leave one lawful trace for each case.

They judge the oracle too, so they share no table with it.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, zip_longest

from oracles.replication.model import (
    BOJ,
    CAP,
    MAX_FISH,
    PHASES,
    SIZE,
    Case,
    Cell,
    Fish,
    School,
    State,
    opening,
    population,
)
from properties.replication import fast_count
from sharkcheck.problem.law import Breach, Law, TracedRun
from sharkcheck.problem.trace import Trace

ROSE = ("234", "1 5", "876")
"""Each heading, written in the cell to which it leads from the middle."""
GRID = frozenset((row, column) for row in range(1, SIZE + 1) for column in range(1, SIZE + 1))
SIDES = ((-1, 0), (0, -1), (1, 0), (0, 1))
"""Up, left, down, right."""
MAY_CHANGE = {
    "cast": {"remembered", "route"},
    "swim": {"fish"},
    "hunt": {"fish", "shark", "smell", "route"},
    "fade": {"smell"},
    "clone": {"fish", "remembered"},
}


@cache
def _exits(fish: Fish) -> list[Fish]:
    """Return what a fish could become by swimming, the least turn first."""
    row, column = fish.cell
    around = [
        Fish((row + down, column + right), int(mark))
        for down, marks in enumerate(ROSE, -1)
        for right, mark in enumerate(marks, -1)
        if down or right
    ]
    on_grid = [way for way in around if way.cell in GRID]
    return sorted(on_grid, key=lambda way: (fish.heading - way.heading) % len(around))


@cache
def _walks(start: Cell, steps: int = 3) -> list[tuple[Cell, ...]]:
    if not steps:
        return [()]
    beside = [(start[0] + down, start[1] + right) for down, right in SIDES]
    return [(cell, *rest) for cell in beside if cell in GRID for rest in _walks(cell, steps - 1)]


def _case(run: TracedRun) -> Case:
    return BOJ.parse(run.input or "")


def _changes(trace: Trace, phase: str) -> Iterator[tuple[int, State, State]]:
    for at, (before, after) in enumerate(pairwise(trace), 1):
        if after.phase == phase:
            yield at, before.state, after.state


def _by_cell(fish: School) -> Counter[Cell]:
    counts: Counter[Cell] = Counter()
    for kind, count in fish:
        counts[kind.cell] += count
    return counts


def _meals(before: State, after: State) -> set[Cell]:
    return {kind.cell for kind, _ in before.fish if kind.cell in after.route}


def _blocked(state: State) -> set[Cell]:
    return {state.shark, *dict(state.smell)}


def a_run_is_its_opening_and_then_five_phases_to_a_round(run: TracedRun) -> Iterator[Breach]:
    start, rounds = run.resumed or (opening(_case(run)), _case(run).rounds)
    due = [(0, "start"), *((now, phase) for now in range(1, rounds + 1) for phase in PHASES)]
    if run.trace and run.trace[0].state != start:
        yield 0, "this is not the state to start from"
    for at, (step, wanted) in enumerate(zip_longest(run.trace, due)):
        if step is None or step[:2] != wanted:
            yield run.nearest(at), f"{wanted or 'the end'} is due"


def a_phase_changes_only_its_own_part_of_the_state(run: TracedRun) -> Iterator[Breach]:
    for phase, parts in MAY_CHANGE.items():
        for at, before, after in _changes(run.trace, phase):
            for part, old, new in zip(State._fields, before, after, strict=True):
                if part not in parts and old != new:
                    yield at, f"`{part}` has changed"


def a_cast_remembers_every_fish_and_forgets_the_route(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "cast"):
        if after.remembered != before.fish or after.route:
            yield at, f"{population(after.remembered)} fish are remembered, and the route is {after.route}"


def fish_are_conserved(run: TracedRun) -> Iterator[Breach]:
    """Check that a swim neither makes nor loses a fish. Other laws count those eaten and cloned."""
    for at, before, after in _changes(run.trace, "swim"):
        if population(after.fish) != population(before.fish):
            yield at, f"{population(before.fish)} fish became {population(after.fish)}"


def a_fish_takes_the_first_free_heading(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "swim"):
        blocked = _blocked(before)
        due: Counter[Fish] = Counter()
        for kind, count in before.fish:
            due[next((way for way in _exits(kind) if way.cell not in blocked), kind)] += count
        if after.fish != tuple(sorted(due.items())):
            yield at, f"missing: {dict(due - Counter(dict(after.fish)))}"


def a_trapped_fish_is_unchanged(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "swim"):
        blocked = _blocked(before)
        for kind, count in before.fish:
            if all(way.cell in blocked for way in _exits(kind)) and dict(after.fish).get(kind, 0) < count:
                yield at, f"{kind} had no way out"


def the_route_is_a_best_one_and_the_first_of_those(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "hunt"):
        in_cell = _by_cell(before.fish)
        catch = {walk: sum(map(in_cell.__getitem__, set(walk))) for walk in _walks(before.shark)}
        if after.route not in catch:
            yield at, f"{after.route} is not three steps on the grid"
        elif after.route != (best := max(catch, key=catch.__getitem__)):
            yield at, f"{after.route} eats {catch[after.route]}, but {best} is the first to eat {catch[best]}"


def the_shark_follows_its_route_and_eats_all_on_it(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "hunt"):
        if after.route[-1:] != (after.shark,):
            yield at, f"the shark is at {after.shark} after the route {after.route}"
        if after.fish != tuple(entry for entry in before.fish if entry[0].cell not in after.route):
            yield at, f"the fish that are gone are not those on {after.route}"


def smell_appears_exactly_where_fish_were_eaten(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "hunt"):
        meals = _meals(before, after)
        if after.smell != tuple(sorted((dict(before.smell) | dict.fromkeys(meals, 0)).items())):
            yield at, f"fish were eaten at {sorted(meals)}"


def smell_blocks_exactly_two_swims(run: TracedRun) -> Iterator[Breach]:
    last_meal = {cell: 1 - age for start in run.trace[:1] for cell, age in start.state.smell}
    for at, (before, (now, phase, state)) in enumerate(pairwise(run.trace), 1):
        if phase == "swim":
            fuller = _by_cell(state.fish) - _by_cell(before.state.fish)
            if entered := sorted(fuller.keys() & dict(state.smell)):
                yield at, f"fish swam into the smell at {entered}"
        elif phase == "hunt":
            last_meal |= dict.fromkeys(_meals(before.state, state), now)
        elif phase == "fade":
            due = sorted((cell, now + 1 - then) for cell, then in last_meal.items() if now - then < 2)
            if state.smell != tuple(due):
                yield at, f"the smell of the last two rounds is {due}"


def the_clones_are_exactly_the_remembered_fish(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _changes(run.trace, "clone"):
        due = Counter(dict(before.fish)) + Counter(dict(before.remembered))
        if after.fish != tuple(sorted(due.items())):
            yield at, "the new fish are not the remembered ones"
        if after.remembered:
            yield at, "fish are still remembered"


def a_round_leaves_twice_the_fish_less_those_eaten(run: TracedRun) -> Iterator[Breach]:
    phases = (_changes(run.trace, phase) for phase in ("cast", "hunt", "clone"))
    for (_, first, _), (_, swum, hunted), (at, _, last) in zip(*phases, strict=False):
        eaten = sum(count for kind, count in swum.fish if kind.cell in hunted.route)
        if population(last.fish) != 2 * population(first.fish) - eaten:
            yield at, f"{population(first.fish)} fish, {eaten} eaten, {population(last.fish)} left"


def the_answer_is_the_last_count(run: TracedRun) -> Iterator[Breach]:
    count = population(run.trace[-1].state.fish) if run.trace else 0
    if run.answer is not None and run.answer != str(count):
        yield run.end, f"there are {count} fish, but the answer is {run.answer}"


def _mismatches(run: TracedRun, due: Trace, when: str) -> Iterator[Breach]:
    """Yield where the related run is not `due`. It must have every step of that, and no more."""
    if not due:
        yield 0, "there are no steps to compare"
    for at, (step, other) in enumerate(zip_longest(due, run.other)):
        if step is None or other is None:
            yield run.nearest(at), f"when {when}, there are {len(run.other)} steps and not {len(due)}"
        elif step != other:
            yield at, f"this step is not matched when {when}"


def _reordered(text: str) -> str | None:
    case = BOJ.parse(text)
    fish = case.fish[1:] + case.fish[:1]
    return BOJ.write(case._replace(fish=fish)) if fish != case.fish else None


def the_order_of_the_fish_is_irrelevant(run: TracedRun) -> Iterator[Breach]:
    return _mismatches(run, run.trace, "the first fish is listed last")


def _times(case: Case) -> int:
    """Return a k that keeps the case legal: 2 or more if there is room, and varying from case to case."""
    most = min(MAX_FISH // len(case.fish), CAP // fast_count.answer(case))
    return 2 + case.rounds % (most - 1) if most > 1 else 1


def _repeated(text: str) -> str | None:
    case = BOJ.parse(text)
    return BOJ.write(case._replace(fish=case.fish * k)) if (k := _times(case)) > 1 else None


def repeating_every_fish_k_times_multiplies_every_count_by_k(run: TracedRun) -> Iterator[Breach]:
    k = _times(_case(run))

    def multiplied(fish: School) -> School:
        return tuple((kind, k * count) for kind, count in fish)

    def scaled(state: State) -> State:
        return state._replace(fish=multiplied(state.fish), remembered=multiplied(state.remembered))

    return _mismatches(run, [step._replace(state=scaled(step.state)) for step in run.trace], f"k is {k}")


def _halved(text: str) -> str | None:
    case = BOJ.parse(text)
    return BOJ.write(case._replace(rounds=case.rounds // 2)) if case.rounds > 1 else None


def a_shorter_run_is_a_prefix_of_a_longer_one(run: TracedRun) -> Iterator[Breach]:
    rounds = _case(run).rounds // 2
    return _mismatches(run, [step for step in run.trace if step.round <= rounds], f"S is {rounds}")


LAWS = (
    Law(a_run_is_its_opening_and_then_five_phases_to_a_round),
    Law(a_phase_changes_only_its_own_part_of_the_state),
    Law(a_cast_remembers_every_fish_and_forgets_the_route),
    Law(fish_are_conserved),
    Law(a_trapped_fish_is_unchanged),
    Law(a_fish_takes_the_first_free_heading),
    Law(the_route_is_a_best_one_and_the_first_of_those),
    Law(the_shark_follows_its_route_and_eats_all_on_it),
    Law(smell_appears_exactly_where_fish_were_eaten),
    Law(smell_blocks_exactly_two_swims),
    Law(the_clones_are_exactly_the_remembered_fish),
    Law(a_round_leaves_twice_the_fish_less_those_eaten),
    Law(the_answer_is_the_last_count),
    Law(the_order_of_the_fish_is_irrelevant, _reordered),
    Law(repeating_every_fish_k_times_multiplies_every_count_by_k, _repeated),
    Law(a_shorter_run_is_a_prefix_of_a_longer_one, _halved),
)
