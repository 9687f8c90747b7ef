"""A difference, in words."""

from typing import NamedTuple

from properties.frame import Board, Tile
from properties.problem import Problem
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.render.board import ARROWS
from sharkcheck.report import FirstDifference
from sharkcheck.tracing.contrast import Claim, Contrast, drawn
from sharkcheck.tracing.course import Moment, Round
from sharkcheck.tracing.facts import SHARK_CELL, Cell, Facts, View


class Where(NamedTuple):
    """Where in the program something was seen."""

    names: tuple[str, ...]
    line: int

    @property
    def variable(self) -> str:
        return ", ".join(dict.fromkeys(self.names))


def difference(problem: Problem, blamed: Moment, both: Contrast, where: Where | None) -> FirstDifference:
    """Without `where`, the program printed it."""
    if where and both.wanted.many:
        template = _("After line {line}, `{variable}` has {found}; the rules give {wanted}.")
    elif where:
        template = _("After line {line}, `{variable}` has {found}; by the rules there is none.")
    elif both.wanted.many:
        template = _("The program printed {found}; the rules give {wanted}.")
    else:
        template = _("The program printed {found}; by the rules there is none.")
    found, wanted = (_claim(both.view, claim, both.expected.origin) for claim in (both.found, both.wanted))
    line, variable = (where.line, where.variable) if where else (None, None)
    sentence = template.format(line=line, variable=variable, found=found, wanted=wanted)
    return _told(problem, blamed.frame.round, blamed.frame.phase, where, sentence, both.expected, both.got)


def unread(problem: Problem, number: int, phase: str, where: Where, board: Board) -> FirstDifference:
    """A phase that is wrong, where what the program holds cannot be stated. Both boards are left blank."""
    template = _(
        "The program leaves the rules here, but what `{variable}` holds after line {line} "
        "could not be read for certain."
    )
    blank = Board(tuple((Tile(),) * len(row) for row in board.tiles), board.origin)
    sentence = template.format(variable=where.variable, line=where.line)
    return _told(problem, number, phase, where, sentence, blank, blank)


def omission(problem: Problem, omitted: Round, *, printed: bool = False) -> FirstDifference:
    if printed:
        template = _(
            "The shark can go from {start} to {cell}, but the program printed no line for that choice."
        )
    else:
        template = _("The shark can go from {start} to {cell}, but the program never tries that choice.")
    meal = omitted.first
    before = meal.before or meal
    sentence = template.format(start=_shark_cell(before), cell=_shark_cell(meal))
    boards = (_unmarked(each.frame.board) for each in (meal, before))
    return _told(problem, omitted.number, meal.frame.phase, None, sentence, *boards)


def extra_choice(
    problem: Problem, parent: Round, shark: Facts | None, where: Where | None
) -> FirstDifference:
    """The shark has moved on from `parent`, to a cell that is not among its choices."""
    choices, start = parent.last.frame.board, _shark_cell(parent.last)
    cell = shark and _named(next(iter(shark)).cell, choices.origin)
    if not shark:
        sentence = _("The program plays on from {start}, though the shark has no choice left there.").format(
            start=start
        )
    elif where:
        template = _(
            "After line {line}, `{variable}` has the shark at {cell}, which it cannot choose from {start}."
        )
        sentence = template.format(line=where.line, variable=where.variable, cell=cell, start=start)
    else:
        template = _("The program printed the shark at {cell}, which it cannot choose from {start}.")
        sentence = template.format(cell=cell, start=start)
    got = drawn(parent.last, SHARK_CELL, shark or {}, behind=parent.last)
    return _told(problem, parent.number + 1, parent.first.frame.phase, where, sentence, choices, got)


def _told(
    problem: Problem, number: int, phase: str, where: Where | None, sentence: str, expected: Board, got: Board
) -> FirstDifference:
    whole = _("Round {round}, {phase}. {sentence}").format(
        round=number, phase=say(problem.frames.phases[phase]), sentence=sentence
    )
    variable, line = (where.variable, where.line) if where else (None, None)
    return FirstDifference(number, phase, variable, line, whole, expected, got)


def _unmarked(board: Board) -> Board:
    return Board(tuple(tuple(tile._replace(marks=()) for tile in row) for row in board.tiles), board.origin)


def _shark_cell(moment: Moment) -> Cell | None:
    return _named(next(iter(moment.facts(SHARK_CELL))).cell, moment.frame.board.origin)


def _named(cell: Cell | None, origin: int) -> Cell | None:
    return cell and (cell[0] + origin, cell[1] + origin)


def _claim(view: View, claim: Claim, origin: int) -> str:
    fact, many = claim
    return _template(view, many).format(
        count=many,
        number=fact.number,
        cell=_named(fact.cell, origin),
        heading=fact.heading and ARROWS[fact.heading],
    )


def _template(view: View, many: int) -> str:
    if view.thing == "smell":
        return _("smell at {cell}") if many else _("no smell at {cell}")
    if view.thing == "shark":
        if not many:
            return _("no shark")
        return _("the shark at {cell}") if view.cell else _("the shark heading {heading}")
    if view.number:
        if not many:
            return _("no fish {number}")
        if view.cell and view.heading:
            return _("fish {number} heading {heading} at {cell}")
        return _("fish {number} at {cell}") if view.cell else _("fish {number} heading {heading}")
    if not many:
        return _("no fish heading {heading} at {cell}") if view.heading else _("no fish at {cell}")
    if view.heading:
        return ngettext(
            "a fish heading {heading} at {cell}", "{count:,} fish heading {heading} at {cell}", many
        )
    return ngettext("a fish at {cell}", "{count:,} fish at {cell}", many)
