"""Put a difference in words, as a `FirstDifference` for the report."""

from dataclasses import replace
from typing import NamedTuple

from properties.sharks.board import Board, Tile, picture_of
from properties.sharks.tracer.comparison import Comparison, FactCount, draw
from properties.sharks.tracer.facts import SHARK_CELL, Cell, Facts, View
from properties.sharks.tracer.game import SharkGame
from properties.sharks.tracer.game_tree import Checkpoint, Round
from sharkcheck.drawing.signs import ARROWS
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.tracer import FirstDifference


class Location(NamedTuple):
    """The variables that a value was read from, and the line after which they held it."""

    names: tuple[str, ...]
    line: int
    phase_lines: tuple[int, ...] = ()

    @property
    def variable(self) -> str:
        return ", ".join(dict.fromkeys(self.names))


def difference(
    game: SharkGame, blamed: Checkpoint, comparison: Comparison, where: Location | None
) -> FirstDifference:
    """Describe a wrong value. `where` is None if the program printed it."""
    if where and comparison.wanted.many:
        template = _("After line {line}, `{variable}` has {found}; the rules give {wanted}.")
    elif where:
        template = _("After line {line}, `{variable}` has {found}; by the rules there is none.")
    elif comparison.wanted.many:
        template = _("The program printed {found}; the rules give {wanted}.")
    else:
        template = _("The program printed {found}; by the rules there is none.")
    found, wanted = (
        _describe(comparison.view, count, comparison.expected.origin)
        for count in (comparison.found, comparison.wanted)
    )
    line, variable = (where.line, where.variable) if where else (None, None)
    sentence = template.format(line=line, variable=variable, found=found, wanted=wanted)
    first = _first_difference(
        game, blamed.frame.round, blamed.frame.phase, where, sentence, comparison.expected, comparison.got
    )
    drawn = comparison.checkpoint
    is_hunt = any(each.name == drawn.frame.phase and "shark" in each.changes for each in game.phases)
    if not (comparison.view == SHARK_CELL and is_hunt and drawn.before):
        return first
    remark = _("By the rules: {caption} Both boards show the fish as they were before the shark moved.")
    return replace(first, remark=remark.format(caption=say(drawn.frame.caption)))


def unreadable(game: SharkGame, number: int, phase: str, where: Location, board: Board) -> FirstDifference:
    """Describe a wrong phase whose value is too uncertain to quote. Both boards are left blank."""
    template = _(
        "The program leaves the rules here, but what `{variable}` holds after line {line} "
        "could not be read for certain."
    )
    blank = picture_of(Board(tuple((Tile(),) * len(row) for row in board.tiles), board.origin))
    sentence = template.format(variable=where.variable, line=where.line)
    return _first_difference(game, number, phase, where, sentence, blank, blank)


def missed_choice(game: SharkGame, omitted: Round, *, printed: bool = False) -> FirstDifference:
    """Describe a choice that the program never tried, or never `printed`."""
    if printed:
        template = _(
            "The shark can go from {start} to {cell}, but the program printed no line for that choice."
        )
    else:
        template = _("The shark can go from {start} to {cell}, but the program never tries that choice.")
    meal = omitted.first
    before = meal.before or meal
    sentence = template.format(start=_shark_cell(before), cell=_shark_cell(meal))
    boards = (picture_of(_unmarked(each.frame.board)) for each in (meal, before))
    return _first_difference(game, omitted.number, meal.frame.phase, None, sentence, *boards)


def forbidden_choice(
    game: SharkGame, parent: Round, shark: Facts | None, where: Location | None
) -> FirstDifference:
    """Describe a move of the shark, after the round `parent`, to a cell that is not among its choices."""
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
    moved = draw(parent.last, SHARK_CELL, shark or {}, behind=parent.last)
    got = _with_marks_of(choices, moved)
    return _first_difference(
        game,
        parent.number + 1,
        parent.first.frame.phase,
        where,
        sentence,
        picture_of(choices),
        picture_of(got),
    )


def _first_difference(
    game: SharkGame,
    number: int,
    phase: str,
    where: Location | None,
    sentence: str,
    expected: Picture,
    got: Picture,
) -> FirstDifference:
    whole = _("Round {round}, {phase}. {sentence}").format(
        round=number, phase=say(game.phase_names[phase]), sentence=sentence
    )
    variable, line = (where.variable, where.line) if where else (None, None)
    return FirstDifference(
        number, phase, variable, line, whole, expected, got, where.phase_lines if where else ()
    )


def _with_marks_of(marked: Board, board: Board) -> Board:
    rows = (zip(*pair, strict=True) for pair in zip(marked.tiles, board.tiles, strict=True))
    return Board(
        tuple(tuple(tile._replace(marks=like.marks) for like, tile in row) for row in rows), board.origin
    )


def _unmarked(board: Board) -> Board:
    return Board(tuple(tuple(tile._replace(marks=()) for tile in row) for row in board.tiles), board.origin)


def _shark_cell(checkpoint: Checkpoint) -> Cell | None:
    return _named(next(iter(checkpoint.facts(SHARK_CELL))).cell, checkpoint.frame.board.origin)


def _named(cell: Cell | None, origin: int) -> Cell | None:
    return cell and (cell[0] + origin, cell[1] + origin)


def _describe(view: View, count: FactCount, origin: int) -> str:
    fact, many = count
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
