"""`sharkcheck check --watch`: a check that begins again whenever the solution is saved."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import click
import watchfiles

from sharkcheck.commands.common import INTERRUPTED, complain, say_wrapped
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.report import Report

Tick = Callable[[], None]
Check = Callable[[Tick], tuple[int, Sequence[Report]]]
"""Runs one check, and calls its argument many times a second. Returns the exit status and the reports."""


class _Saved(Exception):
    """Ends a check, or the wait after one."""


def watch(solution: Path, check: Check) -> int:
    """Check until Ctrl-C. A save during a check ends that one, since its result is no longer wanted."""
    if not os.path.isfile(solution):  # noqa: PTH113 - never raises
        raise CannotCheck(_("--watch needs one solution's file, and {path} is none.").format(path=solution))
    own = {solution.parent.resolve() / solution.name, solution.resolve()}
    helpers: set[Path] = set()
    # Many editors save by putting a new file in the old one's place, so it is the folder that is watched.
    changes = watchfiles.watch(
        *{path.parent for path in own},
        watch_filter=lambda change, path: change != watchfiles.Change.deleted and Path(path) in own | helpers,
        recursive=False,
        yield_on_timeout=True,
        rust_timeout=1,
    )

    def tick() -> None:
        if next(changes):
            raise _Saved

    with closing(changes), suppress(KeyboardInterrupt):
        next(changes)  # so that no save is missed while the first check starts
        is_first = True
        while True:
            with suppress(_Saved):
                status, reports = _checked(check, tick, is_first)
                if status == INTERRUPTED:
                    break
                listings = filter(None, (report.listing for report in reports))
                helpers |= {solution.parent.resolve() / name for each in listings for name in each.helpers}
                _tell(_("Waiting for {path} to be saved. Ctrl-C ends this.").format(path=solution))
                while True:
                    tick()
            is_first = False
            sentence = _("Saved at {time}. Checking again.").format(time=time.strftime("%H:%M:%S"))
            _tell(f"===== {sentence} =====")
    return INTERRUPTED


def _checked(check: Check, tick: Tick, is_first: bool) -> tuple[int, Sequence[Report]]:
    """What stops the first check is a mistake in the command. Later it may pass, as a locked page does."""
    try:
        return check(tick)
    except CannotCheck as error:
        if is_first:
            raise
        complain(str(error))
        return 0, ()


def _tell(sentence: str) -> None:
    click.echo(err=True)
    say_wrapped(sentence, "", err=True)
