"""Colour for drawn pictures. It only repeats what their signs already say."""

import re
from collections.abc import Iterable

from rich.text import Text

from sharkcheck.problem.picture import Picture

COLOURS = {"figure": "bold cyan", "tint": "magenta"}
_RULES = r"^[ +-]+$|\|"
_DIFFERS = (
    r"(?<=\|)[^|]*\*[^|]*(?=\|)",  # a ruled cell with a star
    r"\*(?= = )|(?:(?<=^  )|(?<=^.{42}))\*(?= [^:|]+: )",  # a star in the key, or before a value
    r"\[[^][:,]{1,7}\]",  # a cell in brackets
)


def coloured(lines: Iterable[str], pictures: Iterable[Picture] = ()) -> list[Text]:
    """Return the lines that were drawn for these pictures, indented and in colour."""
    kinds = dict.fromkeys(item.kind for picture in pictures for item in picture.legend)
    styles = [
        (rf"(?<=[ |]){re.escape(kind.symbol)}[\d←-↙<>^v]*(?= = |[^|]*\|)(?=[ |])", COLOURS[kind.style])
        for kind in kinds
        if kind.symbol and kind.style in COLOURS
    ]
    styles += [(_RULES, "dim"), *((pattern, "bold red") for pattern in _DIFFERS)]
    texts = [Text(f"  {line}" if line else "", no_wrap=True) for line in lines]
    for text in texts:
        for pattern, style in styles:
            text.highlight_regex(pattern, style)
    return texts
