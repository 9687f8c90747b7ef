"""Undoing what a web page does to code that is copied from it."""

import re

from sharkcheck.building.working_copy import Edit, WorkingCopy
from sharkcheck.i18n import _

_ODD_SPACE = "[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
_INVISIBLE = "[\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]"


def clean(copy: WorkingCopy) -> None:
    """Remove Markdown fences, and propose to remove invisible characters."""
    _unfence(copy)
    if odd := copy.first(f"{_ODD_SPACE}|{_INVISIBLE}"):
        note = _(
            "Line {line} has an invisible character (U+{code:04X}), as code copied from a web page does. "
            "All were removed or read as spaces; a judge may reject them."
        )
        if copy.propose(note, copy.line_at(odd.start()), "build", code=ord(odd[0])):
            # A page that changed the spaces in the code changed those in split(" ") too.
            copy.rewrite(re.sub(_INVISIBLE, "", re.sub(_ODD_SPACE, " ", copy.text)))


def _unfence(copy: WorkingCopy) -> None:
    opening = re.match(r"\s*(```[\w+#]*) *\n", copy.text)
    closing = copy.text.rstrip().endswith("\n```")
    if opening and closing and copy.text.count("```") == 2:
        note = _(
            "Line {line} and the last line are Markdown fences. They were left out; a judge rejects them."
        )
        copy.warn(note, copy.line_at(opening.start(1)))
        last = copy.text.rindex("```")
        copy.apply([Edit(*opening.span(1), ""), Edit(last, last + 3, "")])
