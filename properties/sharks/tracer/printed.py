"""Compare with the oracle the lines that a program, in any language, prints about its own state.

A line gives the round, the phase, and any fish, shark and smell:

    sharkcheck 2 swim fish 3 1 1 fish 3 2 7 shark 4 2 smell 3 2

An item may also follow on a line of its own, as `sharkcheck fish 3 1 1`.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from properties.sharks.tracer import wording
from properties.sharks.tracer.comparison import compare
from properties.sharks.tracer.facts import (
    FISH,
    SHARK_CELL,
    SHARK_HEADING,
    SMELL,
    Fact,
    Facts,
    View,
    excess,
    size,
)
from properties.sharks.tracer.game import SharkGame
from properties.sharks.tracer.game_tree import Checkpoint, Round, game_tree, missed_better_choice
from sharkcheck.i18n import _
from sharkcheck.problem.tracer import FirstDifference, TracerResult

_START = re.compile(r"\s*sharkcheck\s+(?=[-\d])")
_MORE = re.compile(r"\s*sharkcheck(?=\s+(?:fish|shark|smell)\s+[-\d])")
_NUMBER = re.compile(r"-?[0-9]{1,18}")
_CUT = re.compile(r"^.*\n\.\.\.\n", re.MULTILINE)
"""Matches where the runner cut the middle out of a long text, and the line that the cut broke."""
_QUOTED = 60


class PrintedState(NamedTuple):
    round: int
    phase: str
    facts: dict[View, Counter[Fact]]


class Malformed(Exception):
    """A printed line cannot be read. The argument says why."""


def compare_printed(game: SharkGame, text: str, errors: str) -> TracerResult | None:
    """Compare the printed states with the oracle's. Return None if the program printed none."""
    whole, *cut = _CUT.split(errors, maxsplit=1)
    states = _states(whole)
    if not states:
        return None
    if cut and any(len(state) > 1 for state in states):
        states.pop()  # it may have gone on
    rounds = game_tree(game, text)
    lines = []
    for printed in map("".join, states):
        try:
            lines.append(_parse(printed, game, rounds[0].first))
        except Malformed as error:
            note = _('The printed line "{text}" could not be read. {reason}')
            return TracerResult(note=note.format(text=printed[:_QUOTED], reason=error))
    if difference := _first_difference(game, rounds, _completed(lines), whole=not cut):
        return TracerResult(difference)
    known = {(each.number, phase) for each in rounds for phase in each.checkpoints}
    if cut or any((line.round, line.phase) not in known for line in lines):
        return TracerResult(
            note=_("The first printed lines follow the rules. The rest could not be compared.")
        )
    return TracerResult(note=_("Every state that the program printed follows the rules."))


def _states(errors: str) -> list[list[str]]:
    """Return each state's first line, and the items that follow it."""
    states: list[list[str]] = []
    for line in errors.splitlines():
        if _START.match(line):
            states.append([line.strip()])
        elif states and (more := _MORE.match(line)):
            states[-1].append(line[more.end() :].rstrip())
    return states


def how_to_print(game: SharkGame, text: str) -> str:
    """Return a sentence that tells the user how to print this game's states."""
    opening = game_tree(game, text)[0].first
    origin = opening.frame.board.origin
    advice = _(
        "To learn which phase goes wrong first, print a line to standard error after each, and check again: "
        '"sharkcheck ROUND PHASE", then any of {items}. PHASE is one of {phases}; '
        "H is numbered as in the input; the top left cell is {corner}."
    )
    return advice.format(
        items=", ".join(f'"{form}"' for form, _lengths in item_forms(game, opening).values()),
        phases=", ".join(phase.name for phase in game.phases),
        corner=(origin, origin),
    )


def _parse(text: str, game: SharkGame, opening: Checkpoint) -> PrintedState:
    _name, number, phase, *words = [*text.split(), ""]
    phases = [each.name for each in game.phases]
    if not _NUMBER.fullmatch(number) or int(number) < 1 or phase not in phases:
        reason = _("It must start with a round, counted from 1, and one of these phases: {phases}.")
        raise Malformed(reason.format(phases=", ".join(phases)))
    facts: dict[View, Counter[Fact]] = {}
    for word, numbers in _items(words[:-1]):
        for view, fact, many in _item(word, numbers, game, opening):
            facts.setdefault(view, Counter())[fact] += many
    return PrintedState(int(number), phase, facts)


def _items(words: Sequence[str]) -> list[tuple[str, list[int]]]:
    items: list[tuple[str, list[int]]] = []
    for word in words:
        if items and _NUMBER.fullmatch(word):
            items[-1][1].append(int(word))
        else:
            items.append((word, []))
    return items


def _item(
    word: str, numbers: list[int], game: SharkGame, opening: Checkpoint
) -> Iterator[tuple[View, Fact, int]]:
    forms = item_forms(game, opening)
    if len(numbers) not in forms.get(word, ("", ()))[1]:
        reason = _("Each item must be one of these: {items}.")
        raise Malformed(reason.format(items="; ".join(form for form, _lengths in forms.values())))
    board, headings = opening.frame.board, game.headings
    row, column, *rest = numbers
    cell = row - board.origin, column - board.origin
    if not (0 <= cell[0] < len(board.tiles) and 0 <= cell[1] < len(board.tiles[0])):
        reason = _("{cell} is off the grid, whose top left cell is {corner}.")
        raise Malformed(reason.format(cell=(row, column), corner=(board.origin, board.origin)))
    if rest and not 1 <= rest[0] <= len(headings):
        raise Malformed(_("Headings go from 1 to {last}, as in the input.").format(last=len(headings)))
    heading = headings[rest[0] - 1] if rest else None
    if word == "fish" and opening.numbered:
        yield FISH, Fact(cell, heading, rest[1]), 1
    elif word == "fish":
        yield FISH._replace(number=False), Fact(cell, heading), rest[1] if rest[1:] else 1
    else:
        yield SHARK_CELL if word == "shark" else SMELL, Fact(cell), 1
        if heading:
            yield SHARK_HEADING, Fact(heading=heading), 1


def item_forms(game: SharkGame, opening: Checkpoint) -> dict[str, tuple[str, tuple[int, ...]]]:
    """Return how each kind of item is written in this game, and how many numbers it may have."""
    forms: dict[str, tuple[str, tuple[int, ...]]] = {
        "fish": ("fish R C H NUMBER", (4,)) if opening.numbered else ("fish R C H [COUNT]", (3, 4)),
        "shark": ("shark R C", (2,)) if Fact() in opening.facts(SHARK_HEADING) else ("shark R C [H]", (2, 3)),
    }
    if any("smell" in phase.changes for phase in game.phases):
        forms["smell"] = ("smell R C", (2,))
    return forms


def _completed(lines: Sequence[PrintedState]) -> list[PrintedState]:
    """Return the lines, with missing fish or smell taken as "none" if another line of the phase has some."""
    named: dict[str, dict[View, Counter[Fact]]] = {}
    for line in lines:
        named.setdefault(line.phase, {}).update(
            {view: Counter() for view in line.facts if view.thing != "shark"}
        )
    return [line._replace(facts=named[line.phase] | line.facts) for line in lines]


def _got(line: PrintedState, view: View) -> Facts:
    """Return a line's facts in a view. Only counted fish add up; any other repeated item counts once."""
    counted = +line.facts[view]
    return dict(counted) if view.thing == "fish" and not view.number else dict.fromkeys(counted, 1)


def _first_difference(
    game: SharkGame, rounds: Sequence[Round], lines: Sequence[PrintedState], whole: bool
) -> FirstDifference | None:
    played: list[Round] = []
    for line in lines:
        fitting = [each for each in rounds if each.number == line.round and line.phase in each.checkpoints]
        parent = next((each for each in reversed(played) if each.number == line.round - 1), None)
        nearest = min(
            fitting,
            key=lambda each: (_distance(each.checkpoints[line.phase], line), each.parent is not parent),
            default=None,
        )
        if nearest and not _distance(nearest.checkpoints[line.phase], line):
            played.append(nearest)
            continue
        shark = _got(line, SHARK_CELL) if SHARK_CELL in line.facts else None
        chosen = [each for each in fitting if each.parent is parent and each.first.facts(SHARK_CELL) == shark]
        if parent and parent.is_choice and shark and not chosen:
            return wording.forbidden_choice(game, parent, shark, None)
        if nearest:
            checkpoint = (chosen[0] if chosen else nearest).checkpoints[line.phase]
            views = sorted(line.facts, key=lambda view: view.thing != "shark")
            view = next(view for view in views if checkpoint.facts(view) != _got(line, view))
            return wording.difference(game, checkpoint, compare(checkpoint, view, _got(line, view)), None)
    if whole and played and played[0].is_choice and (omitted := missed_better_choice(rounds, played)):
        return wording.missed_choice(game, omitted, printed=True)
    return None


def _distance(checkpoint: Checkpoint, line: PrintedState) -> int:
    """Return by how many facts the line differs from the checkpoint."""
    pairs = ((checkpoint.facts(view), _got(line, view)) for view in line.facts)
    return sum(size(excess(expected, got)) + size(excess(got, expected)) for expected, got in pairs)
