"""C++ that reads with both cin and scanf after `sync_with_stdio(false)`.

Each then fills a buffer of its own, so whichever reads first takes the whole input.
"""

from sharkcheck.building.working_copy import Edit, WorkingCopy
from sharkcheck.i18n import _

_C_READ = (
    r"(?<![\w.>])(scanf(?:_s)?|getchar(?:_unlocked)?|gets|(?:fscanf|fgets|f?getc|fread)(?=[^;]*\bstdin\b))"
    r"\s*\("
)


def propose_to_synchronise(copy: WorkingCopy) -> None:
    """Propose `sync_with_stdio(true)`, only to confirm the cause: the program fails on a judge too."""
    calls = [call for call in copy.calls(r"\bsync_with_stdio") if call.arguments]
    reads = copy.find(_C_READ)
    if not (calls and reads and copy.first(r"\bcin\b(?!\s*\.\s*tie)")):
        return
    read = next((read for read in reads if read.start() > calls[0].start), reads[0])
    note = _(
        "It reads with both cin and {function} after sync_with_stdio(false), which is on line {other}. "
        "Each then takes input that the other never sees. Use only one of them, or remove that call."
    )
    other = copy.line_at(calls[0].start)
    if copy.propose(note, copy.line_at(read.start()), "cause", function=read[1], other=other):
        copy.apply(Edit(call.arguments[0].start, call.arguments[0].stop, "true") for call in calls)
