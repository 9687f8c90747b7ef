"""C++ that reads with both cin and scanf after `sync_with_stdio(false)`.

Each then fills a buffer of its own, so whichever reads first takes the whole input.
"""

from sharkcheck.building.draft import Draft, Edit
from sharkcheck.i18n import _

_C_READ = (
    r"(?<![\w.>])(scanf(?:_s)?|getchar(?:_unlocked)?|gets|(?:fscanf|fgets|f?getc|fread)(?=[^;]*\bstdin\b))"
    r"\s*\("
)


def offer_to_synchronise(draft: Draft) -> None:
    """The change is made only to confirm the cause: this is a fault, and a judge would not repair it."""
    calls = [call for call in draft.calls(r"\bsync_with_stdio") if call.arguments]
    reads = draft.find(_C_READ)
    if not (calls and reads and draft.first(r"\bcin\b(?!\s*\.\s*tie)")):
        return
    read = next((read for read in reads if read.start() > calls[0].start), reads[0])
    note = _(
        "It reads with both cin and {function} after sync_with_stdio(false), which is on line {other}. "
        "Each then takes input that the other never sees. Use only one of them, or remove that call."
    )
    other = draft.line_at(calls[0].start)
    if draft.offer(note, draft.line_at(read.start()), "cause", function=read[1], other=other):
        draft.apply(Edit(call.arguments[0].start, call.arguments[0].stop, "true") for call in calls)
