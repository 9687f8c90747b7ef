"""Tell a fault in the first round from a fault in setting up the game.

A program that reads the shark's cell or the headings wrongly shows nothing until the first move, and that
move would be blamed. The calibration runs tell the two apart, since a wrong set-up spoils nearly all of them
in the same way.
"""

from collections.abc import Sequence
from itertools import pairwise

from properties.sharks.tracer.facts import SHARK_CELL
from properties.sharks.tracer.game import SharkGame
from properties.sharks.tracer.probes import CalibrationRun, Probe
from sharkcheck.i18n import _, say

_MOSTLY = 0.75


def setup_advice(
    game: SharkGame, runs: Sequence[CalibrationRun], probes: Sequence[Probe], blamed: str | None
) -> str | None:
    """Return advice if the game seems wrong before its first phase, or else None.

    `blamed` is the phase of the first round that would be blamed otherwise, if any.
    """
    if len(runs) < len(game.calibration_inputs()) or all(run.answered_rightly for run in runs):
        return None
    if _misplaces_shark(game, runs, probes, blamed):
        return _(
            "The shark's first move is often wrong, and no variable was seen to hold its starting cell, "
            "numbered as the fish's cells are. Check how that cell is read."
        )
    return _matching_setup(game, runs)


def _misplaces_shark(
    game: SharkGame, runs: Sequence[CalibrationRun], probes: Sequence[Probe], blamed: str | None
) -> bool:
    """Return whether the shark's first move is often wrong, and no variable holds its starting cell.

    Where the fish move first, a wrong starting cell shows only when the shark moves.
    """
    for waiting, moving in pairwise(game.phases):
        if "shark" in moving.changes:
            seen = [probe for probe in probes if probe.phase == waiting.name]
            margins = {probe.margin for probe in seen if probe.view.thing == "fish"}
            sharks = {probe.margin for probe in seen if probe.view == SHARK_CELL}
            if sharks and (sharks & margins or None in sharks | margins):
                return False
            firsts = ((run.rounds[0].checkpoints, run.right()) for run in runs)
            moves = [
                first[moving.name] in right
                for first, right in firsts
                if blamed == moving.name or first[waiting.name] in right
            ]
            return len(moves) > 1 and sum(moves) < _MOSTLY * len(moves)
    return False


def _matching_setup(game: SharkGame, runs: Sequence[CalibrationRun]) -> str | None:
    """Return the advice for a wrong set-up that gives the program's answer in every run, or None.

    The counterexample alone would not do: on a shrunk input, many faults give the same board as some wrong
    set-up. Nor would games that all end at the first meal, which fit any program that never gets past it.
    """
    firsts = [(run, run.rounds[0].last) for run in runs]
    went_on = sum(run.recording.last_word != str(first.frame.total) for run, first in firsts)
    began_rightly = sum(first in run.right() for run, first in firsts)
    if went_on < 2 or began_rightly > len(runs) / 2:
        return None
    for setups in zip(*map(game.wrong_setups, game.calibration_inputs()), strict=True):
        pairs = zip(setups, runs, strict=True)
        if all(str(setup.answer()) == run.recording.last_word for setup, run in pairs):
            return say(setups[0].advice)
    return None
