"""Undoing what a web page does to code that is copied from it."""

import re

from sharkcheck.building.draft import Draft, Edit
from sharkcheck.i18n import _

_ODD_SPACE = "[\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
_INVISIBLE = "[\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]"


def clean(draft: Draft) -> None:
    _unfence(draft)
    if odd := draft.first(f"{_ODD_SPACE}|{_INVISIBLE}"):
        note = _(
            "Line {line} has an invisible character (U+{code:04X}), as code copied from a web page does. "
            "All were removed or read as spaces; a judge may reject them."
        )
        if draft.offer(note, draft.line_at(odd.start()), "build", code=ord(odd[0])):
            # A page that changed the spaces in the code changed those in split(" ") too.
            draft.rewrite(re.sub(_INVISIBLE, "", re.sub(_ODD_SPACE, " ", draft.text)))


def _unfence(draft: Draft) -> None:
    opening = re.match(r"\s*(```[\w+#]*) *\n", draft.text)
    closing = draft.text.rstrip().endswith("\n```")
    if opening and closing and draft.text.count("```") == 2:
        note = _(
            "Line {line} and the last line are Markdown fences. They were left out; a judge rejects them."
        )
        draft.warn(note, draft.line_at(opening.start(1)))
        last = draft.text.rindex("```")
        draft.apply([Edit(*opening.span(1), ""), Edit(last, last + 3, "")])
