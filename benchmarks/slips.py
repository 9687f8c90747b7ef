"""Wrong programs for which the diagnosis must name no cause.

A slip is a fault that is not a known misreading. These are chosen to be easy to mistake for one: some agree
with a misreading on small inputs, and some combine a misreading with a second fault.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.built_in import CODECS, catalogue_of
from impls.replication import immutable_state as replication
from impls.teen_shark import immutable_state as teen_shark
from oracles.replication.model import State, population
from sharkcheck.problem.record import Problem

Program = Callable[[str], str | None]
"""Returns what it prints for an input, or None if it crashes."""

_Slip = Callable[[Any], int | None]
"""The same, from the problem's own record of a case to a number."""


def slips(problem: Problem) -> dict[str, Program]:
    """Return the programs for a problem, each under a description of its fault."""
    degenerate: dict[str, _Slip] = {
        "prints 0": lambda _: 0,
        "always crashes": lambda _: None,
        "one too many": lambda case: _misread(problem, None, case) + 1,
        "twice the answer": lambda case: 2 * _misread(problem, None, case),
    }
    own = {"23290": _replication, "19236": _teen_shark}[problem.original.id](problem)
    return {name: partial(_printed, problem, slip) for name, slip in (degenerate | own).items()}


def _printed(problem: Problem, slip: _Slip, text: str) -> str | None:
    answer = slip(CODECS[problem].parse(text))
    return None if answer is None else str(answer)


def _rules(problem: Problem, id: str | None) -> Any:
    catalogue = catalogue_of(problem)
    return catalogue.rules([member for member in catalogue.listed if member.id == id])


def _played(problem: Problem, rules: Any, case: Any) -> int:
    return int(catalogue_of(problem).played(rules, CODECS[problem].write(case)).answer or 0)


def _misread(problem: Problem, id: str | None, case: Any) -> int:
    return _played(problem, _rules(problem, id), case)


def _replication(problem: Problem) -> dict[str, _Slip]:
    def groups_overwrite(rules: replication.Rules, state: State) -> State:
        blocked = frozenset((*rules.shark_blocks(state), *rules.smell_blocks(state)))
        moves = ((replication.moved(rules.swimming, fish, blocked), count) for fish, count in state.fish)
        return state._replace(fish=tuple(sorted({after[0]: count for after, count in moves}.items())))

    def full_cell_drops_fish(rules: replication.Rules, state: State) -> State:
        state = replication.clone(rules, state)
        return state._replace(fish=tuple((fish, min(count, 100)) for fish, count in state.fish))

    def corner_keeps_smell(rules: replication.Rules, state: State) -> State:
        kept = {cell: age for cell, age in state.smell if cell == (4, 4)}
        state = replication.fade(rules, state)
        return state._replace(smell=tuple(sorted((dict(state.smell) | kept).items())))

    def smell_short_when_crowded(rules: replication.Rules, state: State) -> State:
        short = _rules(problem, "smell-lasts-one-round")
        return replication.fade(short if population(state.fish) < 40 else rules, state)

    def slipped(id: str | None, **steps: object) -> _Slip:
        return partial(_played, problem, _rules(problem, id)._replace(**steps))

    return {
        "only doubles": lambda case: len(case.fish) << min(case.rounds, 20),
        "prints M": lambda case: len(case.fish),
        "= for += when groups merge": slipped(None, swim=groups_overwrite),
        "smell stays in one corner": slipped(None, fade=corner_keeps_smell),
        "like smell-lasts-one-round under 40 fish": slipped(None, fade=smell_short_when_crowded),
        "room for 100 of a kind": slipped(None, clone=full_cell_drops_fish),
        "ties-take-last, and room for 100 of a kind": slipped("ties-take-last", clone=full_cell_drops_fish),
        "turns-clockwise, and = for +=": slipped("turns-clockwise", swim=groups_overwrite),
        "revisit-forbidden, and the tenth fish unread": lambda case: _misread(
            problem, "revisit-forbidden", case._replace(fish=case.fish[:9])
        ),
        "start-forbidden, and at most 30 rounds": lambda case: _misread(
            problem, "start-forbidden", case._replace(rounds=min(case.rounds, 30))
        ),
    }


def _teen_shark(problem: Problem) -> dict[str, _Slip]:
    def at_most(meals: int, game: teen_shark.Game, reach: list[int]) -> object:
        return teen_shark.choices(game, reach) if len(game.eaten) < meals else []

    def short_sighted_late(rules: teen_shark.Rules, game: teen_shark.Game) -> object:
        return teen_shark.reach(rules, game)[: 2 if len(game.eaten) < 5 else 3]

    def last_column_unseen(rules: teen_shark.Rules, game: teen_shark.Game) -> object:
        return [place for place in teen_shark.reach(rules, game) if place % 4 != 3]

    def slipped(id: str | None, **steps: object) -> _Slip:
        return partial(_played, problem, _rules(problem, id)._replace(**steps))

    return {
        "prints the first fish": lambda case: case[0].number,
        "prints 136": lambda _: 136,
        "at most 8 meals": slipped(None, choices=partial(at_most, 8)),
        "the last column is never reached": slipped(None, reach=last_column_unseen),
        "like shark-range-two for 4 meals": slipped(None, reach=short_sighted_late),
        "turns-clockwise, and at most 10 meals": slipped("turns-clockwise", choices=partial(at_most, 10)),
        "scan-stops-at-gap, and at most 9 meals": slipped("scan-stops-at-gap", choices=partial(at_most, 9)),
    }
