"""What is true of every right run of BOJ 23291."""

from collections import Counter
from itertools import chain, pairwise

from oracles.fish_tanks.model import Case, State, parse
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


def _tanks(state: State) -> list[int]:
    return sorted(chain(*state.layers))


@LAWS.after("feed")
def a_round_is_played_only_above_k_and_feeding_narrows_the_spread(
    case: Case, old: State, new: State, now: int
) -> bool:
    was, fed = _tanks(old), _tanks(new)
    return was[-1] - was[0] > case.spread and fed == [max(fish, was[0] + 1) for fish in was]


@LAWS.after("roll", "flatten", "fold", "flatten-again")
def stacking_changes_no_tank(case: Case, old: State, new: State, now: int) -> bool:
    return _tanks(new) == _tanks(old)


@LAWS.after("roll")
def the_pile_is_nearly_square_and_could_not_roll_again(case: Case, old: State, new: State, now: int) -> bool:
    height, width = len(new.layers), len(new.layers[0])
    return height - width in (0, 1) and len(new.layers[-1]) - width < height


@LAWS.after("roll")
def tanks_that_were_next_to_each_other_still_touch(case: Case, old: State, new: State, now: int) -> bool:
    columns = [
        [layer[place] for layer in new.layers if place < len(layer)] for place in range(len(new.layers[-1]))
    ]
    touching = Counter(frozenset(pair) for line in (*new.layers, *columns) for pair in pairwise(line))
    return Counter(map(frozenset, pairwise(old.layers[0]))) <= touching


@LAWS.after("share", "share-again")
def sharing_conserves_the_fish_and_never_widens_the_spread(
    case: Case, old: State, new: State, now: int
) -> bool:
    was, shared = _tanks(old), _tanks(new)
    return sum(shared) == sum(was) and was[0] <= shared[0] and shared[-1] <= was[-1]


@LAWS.after("flatten", "flatten-again")
def the_row_starts_with_the_left_column_from_the_bottom_up(
    case: Case, old: State, new: State, now: int
) -> bool:
    return new.layers[0][: len(old.layers)] == tuple(layer[0] for layer in reversed(old.layers))


@LAWS.at_the_end
def the_spread_ends_at_k_or_less(case: Case, end: Step[State], answer: list[int]) -> bool:
    return _tanks(end.state)[-1] - _tanks(end.state)[0] <= case.spread and answer == [end.round]
