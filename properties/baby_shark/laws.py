"""What is true of every right run of BOJ 16236."""

from itertools import chain

from oracles.baby_shark.model import Case, State, parse
from oracles.grids import at, changed, distances, neighbours
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


@LAWS.after()
def only_the_eaten_fish_goes_and_none_moves(case: Case, old: State, new: State, meal: int) -> bool:
    return new.fish == (changed(old.fish, {new.shark: 0}) if old.prey else old.fish)


@LAWS.after("choose")
def the_prey_is_a_smaller_fish(case: Case, old: State, new: State, meal: int) -> bool:
    return new.prey is not None and 0 < at(old.fish, new.prey) < old.size


@LAWS.after("choose")
def the_first_neighbour_that_is_food_is_taken(case: Case, old: State, new: State, meal: int) -> bool:
    food = [cell for cell in neighbours(len(old.fish), old.shark) if 0 < at(old.fish, cell) < old.size]
    return not food or new.prey == min(food)


@LAWS.after("eat")
def a_detour_is_an_even_number_of_steps(case: Case, old: State, new: State, meal: int) -> bool:
    straight = abs(new.shark[0] - old.shark[0]) + abs(new.shark[1] - old.shark[1])
    detour = new.seconds - old.seconds - straight
    return detour >= 0 and detour % 2 == 0 and (not detour or max(chain(*old.fish)) > old.size)


@LAWS.after("grow")
def the_size_follows_from_the_number_of_meals(case: Case, old: State, new: State, meal: int) -> bool:
    return sum(range(2, new.size)) + new.meals == meal and new.meals < new.size


@LAWS.at_the_end
def the_shark_stops_only_when_no_food_is_in_reach(case: Case, end: Step[State], answer: list[int]) -> bool:
    fish, size = end.state.fish, end.state.size
    reach = distances(
        end.state.shark, lambda cell: [c for c in neighbours(len(fish), cell) if at(fish, c) <= size]
    )
    return all(at(fish, cell) in (0, size) for cell in reach) and answer == [end.state.seconds]
