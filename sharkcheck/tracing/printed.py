"""Compare with the rules the lines that a program, in any language, prints about its own state.

sharkcheck 2 swim fish 3 1 1 fish 3 2 7 shark 4 2 smell 3 2
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from properties.problem import Case, Problem
from sharkcheck.i18n import _
from sharkcheck.report import FirstDifference
from sharkcheck.tracing import wording
from sharkcheck.tracing.contrast import contrast
from sharkcheck.tracing.course import Moment, Round, costly_omission, course
from sharkcheck.tracing.facts import FISH, SHARK_CELL, SHARK_HEADING, SMELL, Fact, Facts, View, beyond, size
from sharkcheck.tracing.located import Located

_START = re.compile(r"\s*sharkcheck\s+(?=[-\d])")
_NUMBER = re.compile(r"-?[0-9]{1,18}")
_CUT = re.compile(r"^.*\n\.\.\.\n", re.MULTILINE)
"""Where the runner has cut the middle out of a long text, together with the line that the cut broke."""
_QUOTED = 60


class Line(NamedTuple):
    round: int
    phase: str
    facts: dict[View, Counter[Fact]]


class Malformed(Exception):
    """Its argument says what is wrong."""


def locate_printed(problem: Problem, case: Case, errors: str) -> Located | None:
    """None if the program printed no such line."""
    whole, *cut = _CUT.split(errors, maxsplit=1)
    texts = [text.strip() for text in whole.splitlines() if _START.match(text)]
    if not texts:
        return None
    rounds = course(problem, case)
    lines = []
    for text in texts:
        try:
            lines.append(_parse(text, problem, rounds[0].first))
        except Malformed as error:
            note = _('The printed line "{text}" could not be read. {reason}')
            return Located(note=note.format(text=text[:_QUOTED], reason=error))
    if difference := _first_difference(problem, rounds, _completed(lines), whole=not cut):
        return Located(difference)
    known = {(each.number, phase) for each in rounds for phase in each.moments}
    if cut or any((line.round, line.phase) not in known for line in lines):
        return Located(note=_("The first printed lines follow the rules. The rest could not be compared."))
    return Located(note=_("Every state that the program printed follows the rules."))


def how_to_print(problem: Problem, case: Case) -> str:
    opening = course(problem, case)[0].first
    origin = opening.frame.board.origin
    advice = _(
        "To learn which phase goes wrong first, print a line to standard error after each, and check again: "
        '"sharkcheck ROUND PHASE", then any of {items}. PHASE is one of {phases}; '
        "H is numbered as in the input; the top left cell is {corner}."
    )
    return advice.format(
        items=", ".join(f'"{form}"' for form, _lengths in _forms(problem, opening).values()),
        phases=", ".join(phase.name for phase in problem.watch.phases),
        corner=(origin, origin),
    )


def _parse(text: str, problem: Problem, opening: Moment) -> Line:
    _name, number, phase, *words = [*text.split(), ""]
    phases = [each.name for each in problem.watch.phases]
    if not _NUMBER.fullmatch(number) or int(number) < 1 or phase not in phases:
        reason = _("It must start with a round, counted from 1, and one of these phases: {phases}.")
        raise Malformed(reason.format(phases=", ".join(phases)))
    facts: dict[View, Counter[Fact]] = {}
    for word, numbers in _items(words[:-1]):
        for view, fact, many in _item(word, numbers, problem, opening):
            facts.setdefault(view, Counter())[fact] += many
    return Line(int(number), phase, facts)


def _items(words: Sequence[str]) -> list[tuple[str, list[int]]]:
    items: list[tuple[str, list[int]]] = []
    for word in words:
        if items and _NUMBER.fullmatch(word):
            items[-1][1].append(int(word))
        else:
            items.append((word, []))
    return items


def _item(
    word: str, numbers: list[int], problem: Problem, opening: Moment
) -> Iterator[tuple[View, Fact, int]]:
    forms = _forms(problem, opening)
    if len(numbers) not in forms.get(word, ("", ()))[1]:
        reason = _("Each item must be one of these: {items}.")
        raise Malformed(reason.format(items="; ".join(form for form, _lengths in forms.values())))
    board, headings = opening.frame.board, problem.watch.headings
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


def _forms(problem: Problem, opening: Moment) -> dict[str, tuple[str, tuple[int, ...]]]:
    """How each item is written in this problem, and how many numbers that makes."""
    forms: dict[str, tuple[str, tuple[int, ...]]] = {
        "fish": ("fish R C H NUMBER", (4,)) if opening.numbered else ("fish R C H [COUNT]", (3, 4)),
        "shark": ("shark R C", (2,)) if Fact() in opening.facts(SHARK_HEADING) else ("shark R C [H]", (2, 3)),
    }
    if any("smell" in phase.changes for phase in problem.watch.phases):
        forms["smell"] = ("smell R C", (2,))
    return forms


def _completed(lines: Sequence[Line]) -> list[Line]:
    """A line that names no fish or smell says that there is none, if another line of its phase names some."""
    named: dict[str, dict[View, Counter[Fact]]] = {}
    for line in lines:
        named.setdefault(line.phase, {}).update(
            {view: Counter() for view in line.facts if view.thing != "shark"}
        )
    return [line._replace(facts=named[line.phase] | line.facts) for line in lines]


def _got(line: Line, view: View) -> Facts:
    """Only fish without numbers add up. Anything else that is printed twice is the same thing."""
    counted = +line.facts[view]
    return dict(counted) if view.thing == "fish" and not view.number else dict.fromkeys(counted, 1)


def _first_difference(
    problem: Problem, rounds: Sequence[Round], lines: Sequence[Line], whole: bool
) -> FirstDifference | None:
    played: list[Round] = []
    for line in lines:
        fitting = [each for each in rounds if each.number == line.round and line.phase in each.moments]
        parent = next((each for each in reversed(played) if each.number == line.round - 1), None)
        nearest = min(
            fitting,
            key=lambda each: (_distance(each.moments[line.phase], line), each.parent is not parent),
            default=None,
        )
        if nearest and not _distance(nearest.moments[line.phase], line):
            played.append(nearest)
            continue
        shark = _got(line, SHARK_CELL) if SHARK_CELL in line.facts else None
        chosen = [each for each in fitting if each.parent is parent and each.first.facts(SHARK_CELL) == shark]
        if parent and parent.is_choice and shark and not chosen:
            return wording.extra_choice(problem, parent, shark, None)
        if nearest:
            moment = (chosen[0] if chosen else nearest).moments[line.phase]
            views = sorted(line.facts, key=lambda view: view.thing != "shark")
            view = next(view for view in views if moment.facts(view) != _got(line, view))
            return wording.difference(problem, moment, contrast(moment, view, _got(line, view)), None)
    if whole and played and played[0].is_choice and (omitted := costly_omission(rounds, played)):
        return wording.omission(problem, omitted, printed=True)
    return None


def _distance(moment: Moment, line: Line) -> int:
    pairs = ((moment.facts(view), _got(line, view)) for view in line.facts)
    return sum(size(beyond(expected, got)) + size(beyond(got, expected)) for expected, got in pairs)
