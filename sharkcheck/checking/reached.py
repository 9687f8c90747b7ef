"""The words for `--reached`."""

from collections.abc import Mapping

from sharkcheck.i18n import _, say
from sharkcheck.problem.search import Search


def reached_in_words(search: Search, reached: Mapping[str, int]) -> tuple[str, ...]:
    """Return a line for each of a search's events and quantities, saying how far the cases got."""
    events = [
        (_("seen: {event}") if reached.get(name) else _("not seen: {event}")).format(event=say(event))
        for name, event in search.events.items()
    ]
    quantities = [
        _("{quantity}: {value:,} (the most known is {extreme:,})").format(
            quantity=say(quantity), value=reached.get(name, 0), extreme=search.extremes[name]
        )
        if name in search.extremes
        else f"{say(quantity)}: {reached.get(name, 0):,}"
        for name, quantity in search.quantities.items()
    ]
    return (*events, *quantities)
