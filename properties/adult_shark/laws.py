"""What is true of every right run of BOJ 19237."""

from oracles.adult_shark.model import Case, State, parse
from oracles.adult_shark.rules import ahead
from oracles.grids import at, cells, neighbours
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


@LAWS.after("move")
def every_shark_takes_one_step_the_way_that_it_faces(case: Case, old: State, new: State, second: int) -> bool:
    came_from = [
        (number, ahead(cell, {1: 2, 2: 1, 3: 4, 4: 3}[heading])) for number, cell, heading in new.sharks
    ]
    return came_from == [shark[:2] for shark in old.sharks] and new.smell == old.smell


@LAWS.after("move")
def a_shark_enters_smell_only_if_it_is_its_own_and_the_last_resort(
    case: Case, old: State, new: State, second: int
) -> bool:
    owners = {smell.cell: smell.owner for smell in old.smell}
    return all(
        owners[now.cell] == now.number and all(cell in owners for cell in neighbours(old.size, was.cell))
        for was, now in zip(old.sharks, new.sharks, strict=False)
        if now.cell in owners
    )


@LAWS.after("expel")
def a_shark_leaves_only_for_a_lower_number_in_its_cell(
    case: Case, old: State, new: State, second: int
) -> bool:
    lowest = {shark.cell: shark for shark in sorted(old.sharks, reverse=True)}
    return set(new.sharks) == set(lowest.values()) and new.smell == old.smell


@LAWS.after("mark")
def fresh_smell_is_exactly_under_the_sharks(case: Case, old: State, new: State, second: int) -> bool:
    fresh = {(smell.owner, smell.cell) for smell in new.smell if smell.made == second}
    return fresh == {shark[:2] for shark in old.sharks}


@LAWS.after("fade")
def smell_lasts_k_seconds(case: Case, old: State, new: State, second: int) -> bool:
    gone = set(old.smell) ^ set(new.smell)
    return gone == {smell for smell in old.smell if smell.made + case.lifetime == second}


@LAWS.at_the_end
def the_run_ends_with_shark_1_alone_or_after_1000_seconds(
    case: Case, end: Step[State], answer: list[int]
) -> bool:
    if [shark.number for shark in end.state.sharks] == [1]:
        return answer == [end.round] and end.round <= 1000
    return answer == [-1] and end.round == 1000


@LAWS.at_the_end
def sharks_on_different_colours_never_meet(case: Case, end: Step[State], answer: list[int]) -> bool:
    colours = {sum(cell) % 2 for cell in cells(len(case.grid)) if at(case.grid, cell)}
    return len({sum(shark.cell) % 2 for shark in end.state.sharks}) == len(colours)
