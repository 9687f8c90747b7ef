"""The differences between two pictures, in words."""

from collections.abc import Sequence

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import excerpt
from sharkcheck.drawing.signs import sign
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.problem.picture import Cell, Difference, Item, Name

LONGEST = 60


def describe(found: Sequence[Difference], most: int = 5) -> list[str]:
    """Return a sentence for each of the first `most` differences, and one that counts the rest."""
    rest = len(found) - most
    more = ngettext("There is {count:,} more difference.", "There are {count:,} more differences.", rest)
    return [*map(_sentence, found[:most]), *[more.format(count=rest)] * (rest > 0)]


def named(name: Name) -> str:
    """Return a name in the user's language, safe to show."""
    return plain(say(name))


def _sentence(difference: Difference) -> str:
    name, at, expected, got = difference
    if at:
        template = _("In {name} at {cell}: expected {expected}, got {got}.")
    else:
        template = _("For {name}: expected {expected}, got {got}.")
    return template.format(
        name=named(name),
        cell=at,
        expected=_content(expected, got, difference.missing),
        got=_content(got, expected, difference.extra),
    )


def _content(cell: Cell | None, other: Cell | None, own_items: Sequence[Item]) -> str:
    """Word one side of a difference. Items that both sides have are passed over."""
    if own_items:
        return ", ".join(f"{named(item.kind.name)} {sign(item)}" for item in own_items)
    if cell is None:
        return _("nothing")
    if isinstance(cell, tuple):
        return _("no such thing")
    if not cell:
        return _("no such thing") if isinstance(other, tuple) else _("a blank")
    text = plain(excerpt(cell, LONGEST, other if isinstance(other, str) else ""))
    return text if text.removeprefix("-").isdigit() else f"`{text}`"
