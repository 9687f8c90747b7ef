"""What is true of every right run of BOJ 17143."""

from oracles.fishing_king.model import Case, Shark, State, parse
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


@LAWS.after("catch")
def the_catch_is_the_top_shark_of_the_column(case: Case, old: State, new: State, column: int) -> bool:
    gone = set(old.sharks) ^ set(new.sharks)
    top = sorted(shark for shark in old.sharks if shark.column == column)[:1]
    return gone == set(top) and new.caught - old.caught == sum(shark.size for shark in gone)


@LAWS.after("swim")
def swimming_changes_no_size_or_speed(case: Case, old: State, new: State, column: int) -> bool:
    return [(shark.size, shark.speed) for shark in old.sharks] == [
        (shark.size, shark.speed) for shark in new.sharks
    ]


@LAWS.after("swim")
def a_shark_goes_round_its_line_at_its_speed(case: Case, old: State, new: State, column: int) -> bool:
    """There and back is a circle of 2(length - 1) steps."""

    def on_circle(shark: Shark, steps: int) -> tuple[bool, int, int]:
        is_vertical = shark.heading <= 2
        line, place, length = (
            (shark.column, shark.row, case.rows) if is_vertical else (shark.row, shark.column, case.columns)
        )
        way = 1 if shark.heading in (2, 3) else -1
        return is_vertical, line, (way * (place - 1) + steps) % (2 * length - 2)

    return [on_circle(shark, shark.speed) for shark in old.sharks] == [
        on_circle(shark, 0) for shark in new.sharks
    ]


@LAWS.after("eat")
def the_largest_in_each_cell_survives_unchanged(case: Case, old: State, new: State, column: int) -> bool:
    largest = {shark[:2]: shark for shark in sorted(old.sharks, key=lambda shark: shark.size)}
    return set(new.sharks) == set(largest.values())


@LAWS.at_the_end
def every_column_is_fished(case: Case, end: Step[State], answer: list[int]) -> bool:
    return end.round == case.columns and answer == [end.state.caught]
