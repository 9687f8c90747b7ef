"""Find the probes for the smell.

A variable may hold smell if, in the second round, it marks exactly the cells where the first hunt ate.
Programs store a smell's age in many ways, so each is tried: a counter that goes down or up, the round in
which it was made, or one set of cells for each round.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from properties.sharks.tracer.facts import FISH, SMELL, Cell, Fact, Facts, excess, tiles
from properties.sharks.tracer.game_tree import Checkpoint
from properties.sharks.tracer.layouts import CellColumns, Geometry, at, cell_readings
from properties.sharks.tracer.probes import CalibrationRun, Probe, best_of, score_of
from sharkcheck.problem.tracer import Value
from sharkcheck.tracing.tables import Selector, selectors_of, table_of

Clock = Literal["cleared", "down", "up", "stamp"]


class AgeColumn(NamedTuple):
    """The column that holds a smell's age, and how to read it."""

    column: int
    clock: Clock
    fresh: int
    """What it holds for new smell in the second round."""
    blank: int | None
    """What it holds where there has been none."""
    life: int

    def age(self, value: int | None, nth: int) -> int | None:
        """Return the age, from 0, that a value means in the nth round played, or None for no smell."""
        if value is None or value == self.blank:
            return None
        if self.clock == "cleared":
            return abs(value - self.fresh)
        if self.clock == "down":
            return self.fresh - value if value > 0 else None
        age = value - self.fresh if self.clock == "up" else self.fresh + nth - 1 - value
        return age if 0 <= age < self.life else None


class SmellLayout(NamedTuple):
    """How one variable stores smell. Without an age column, every cell that it lists has smell."""

    selector: Selector
    place: CellColumns
    age_column: AgeColumn | None = None

    def ages(self, value: Value, nth: int) -> dict[Cell, int]:
        ages: dict[Cell, int] = {}
        for row in table_of(value, self.selector):
            cell = self.place.cell(row)
            age = self.age_column.age(at(row, self.age_column.column), nth) if self.age_column else 0
            if cell and age is not None:
                ages[cell] = min(age, ages.get(cell, age))
        return ages


class SmellReader:
    """A reader that joins the smell of one or more variables."""

    def __init__(self, *layouts: SmellLayout) -> None:
        self.layouts = layouts

    def __call__(self, values: Sequence[Value], nth: int) -> Facts:
        pairs = zip(self.layouts, values, strict=True)
        return {Fact(cell): 1 for layout, value in pairs for cell in layout.ages(value, nth)}


def fresh_cells(checkpoint: Checkpoint) -> set[Cell]:
    """Return the cells where the round before this checkpoint's made smell."""
    return {cell for cell, tile in tiles(checkpoint.frame.board) if tile.smell == 1}


def probes(
    runs: Sequence[CalibrationRun],
    sites: Sequence[int],
    phase: str,
    geometry: Geometry,
    *,
    is_row_first: bool,
) -> list[Probe]:
    """Return the best probes for the smell, at the `sites` that end the phase in which it blocks the fish.

    `is_row_first` says that no variable stores the fish with the column first.
    """
    candidates = _candidates(runs, sites, phase, geometry, is_row_first)
    return best_of(
        {probe: score_of(probe, runs) for probe in candidates if not _is_contradicted(probe, runs)}
    )


def _differs_from_route(probe: Probe, runs: Sequence[CalibrationRun]) -> bool:
    """Return whether the probe is right too often to be reading the shark's last route.

    The route looks like new smell, until it crosses an empty cell or the smell is older.
    """
    rounds = [nth for nth, _ in score_of(probe, runs).hits]
    return rounds.count(1) == len(runs) or sum(nth > 1 for nth in rounds) > len(runs) / 4


def _candidates(
    runs: Sequence[CalibrationRun], sites: Sequence[int], phase: str, geometry: Geometry, is_row_first: bool
) -> Iterator[Probe]:
    """Yield probes that read each variable at the first site that has it, before it can be aged again."""
    boards = (each.last.frame.board for run in runs for each in run.rounds)
    life = max(tile.smell or 0 for board in boards for _, tile in tiles(board))
    seconds = ((run, each) for run in runs for each in run.played[1:2])
    is_heeded = sum(each.checkpoints[phase] in run.right() for run, each in seconds) > len(runs) / 2
    taken: set[str] = set()
    for site in sites:
        newer, older = (_smell_variables(runs, site, phase, nth, geometry, life, taken) for nth in (1, 2))
        for name, layout in newer:
            # Read the other way round, or as if it had expired, a fault would look right.
            if layout.place.transposed and not is_heeded:
                if not is_row_first:
                    continue
                layout = layout._replace(place=layout.place.mirrored())
            if _is_cleared_by_program(name, layout, site, runs):
                continue
            alone = Probe(site, phase, (name,), SMELL, SmellReader(layout))
            if layout.age_column or _differs_from_route(alone, runs):
                yield alone
            for other, old in older:
                if layout.age_column is None and old.age_column is None:
                    yield Probe(site, phase, (name, other), SMELL, SmellReader(layout, old))
        taken.update(name for run in runs for name in _variables(run, site, 1))


def _is_cleared_by_program(name: str, layout: SmellLayout, site: int, runs: Sequence[CalibrationRun]) -> bool:
    """Return whether the layout takes an age to expire by itself, though the program is seen to clear it."""
    if layout.age_column is None or layout.age_column.clock not in ("up", "stamp"):
        return False
    marked = layout._replace(age_column=layout.age_column._replace(clock="cleared"))
    histories = (run.recording.visits.get(site, ()) for run in runs)
    cells = (
        [marked.ages(visit.variables[name], 0) for visit in history if name in visit.variables]
        for history in histories
    )
    return any(before.keys() - after.keys() for history in cells for before, after in pairwise(history))


def _is_contradicted(probe: Probe, runs: Sequence[CalibrationRun]) -> bool:
    """Return whether the probe reads smell before there is any, or smell that a right swim rules out.

    A right swim rules out smell on a cell that a fish entered, and its absence where a fish turned away.
    """
    for run in runs:
        swum = set().union(*run.shown.values())
        for nth, played in enumerate(run.played):
            checkpoint, reading = played.checkpoints.get(probe.phase), probe.reading(run.recording, nth)
            if reading and reading.facts and not nth:
                return True
            if checkpoint and checkpoint.before and checkpoint in swum and reading:
                before, after, smell = (
                    checkpoint.before.facts(FISH),
                    checkpoint.facts(FISH),
                    checkpoint.facts(SMELL),
                )
                entered = {Fact(fact.cell) for fact in excess(after, before)}
                faced = {Fact(_ahead(fact)) for fact in excess(before, after)}
                if (
                    entered & excess(reading.facts, smell).keys()
                    or faced & excess(smell, reading.facts).keys()
                ):
                    return True
    return False


def _ahead(fish: Fact) -> Cell | None:
    return fish.cell and fish.heading and (fish.cell[0] + fish.heading[0], fish.cell[1] + fish.heading[1])


def _variables(run: CalibrationRun, site: int, nth: int) -> dict[str, Value]:
    visits = run.recording.visits.get(site, ())
    return visits[nth].variables if nth < len(visits) else {}


def _smell_variables(
    runs: Sequence[CalibrationRun],
    site: int,
    phase: str,
    nth: int,
    geometry: Geometry,
    life: int,
    taken: set[str],
) -> list[tuple[str, SmellLayout]]:
    """Return the variables that hold just the first round's smell in the nth round of two or more runs."""
    votes: Counter[object] = Counter()
    found = {}
    for run in runs:
        if len(run.played) > 1 and (checkpoint := run.played[1].checkpoints.get(phase)):
            for name, value in _variables(run, site, nth).items():
                for layout in (
                    () if name in taken else _layouts_holding(value, fresh_cells(checkpoint), geometry, life)
                ):
                    key = name, layout.selector, layout.place, layout.age_column
                    votes[key] += 1
                    found[key] = name, layout
    return [each for key, each in found.items() if votes[key] > 1]


def _layouts_holding(value: Value, cells: set[Cell], geometry: Geometry, life: int) -> Iterator[SmellLayout]:
    """Yield the layouts in which the value has smell on exactly these cells."""
    for selector in selectors_of(value, geometry.groups) if cells else ():
        table = table_of(value, selector)
        for place, named in (
            cell_readings(table, geometry) if len(cells) <= len(table) <= _max_rows(geometry) else ()
        ):
            if not cells <= named:
                continue
            if cells == named:
                yield SmellLayout(selector, place)
            rows = [(cell, row) for row in table if (cell := place.cell(row))]
            for column in range(max(len(row) for _, row in rows)):
                marked = {at(row, column) for cell, row in rows if cell in cells}
                others = {at(row, column) for cell, row in rows if cell not in cells}
                fresh, blank = marked.pop(), others.pop() if others else None
                if not marked and not others and fresh not in (None, blank):
                    clocks: tuple[Clock, ...] = ("cleared", "down", "up", "stamp")
                    yield from (
                        SmellLayout(selector, place, AgeColumn(column, c, fresh or 0, blank, life))
                        for c in clocks
                    )


def _max_rows(geometry: Geometry) -> int:
    """Return the size of a padded grid. A larger table, such as counts by heading, is not smell."""
    return (geometry.rows + 6) * (geometry.columns + 6)
