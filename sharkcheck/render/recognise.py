"""Telling a report that sharkcheck wrote, in any release, from a file that holds somebody's work."""

import re
from typing import get_args

from sharkcheck.render.spreadsheet import HEADER
from sharkcheck.report import Verdict
from sharkcheck.source.patching import is_own_patch

WIDTHS = (12, 13, 15)
"""How many of the header's columns each release wrote."""

_PAGE = re.compile(
    r'<!doctype html>\s<html lang="\w+">\s<head>.{,1000}?<link rel="icon" href="data:,">'
    r"\s<title>[^<]* · sharkcheck</title>.*</script>\s</body>\s</html>\s*",
    re.DOTALL,
)
_CELL = r'"(?:[^"]++|"")*+"'


def is_own_report(data: bytes) -> bool:
    """Whether this is a whole page, table or patch of ours.

    A table must be just as it was written, to the quotation marks. One that a spreadsheet program has saved
    again may have marks in any cell.
    """
    if is_own_patch(data):
        return True
    text = data.decode("utf-8", "replace").replace("\r\n", "\n")
    return bool(_PAGE.fullmatch(text)) or any(re.fullmatch(_table(width), text) for width in WIDTHS)


def _table(width: int) -> str:
    cells = {"verdict": f'"(?:{"|".join(get_args(Verdict))})"', "cases": r'"\d+"'}
    header = ",".join(f'"{column}"' for column in HEADER[:width])
    row = ",".join(cells.get(column, _CELL) for column in HEADER[:width])
    return f"\ufeff{header}\n(?:{row}\n)*+"
