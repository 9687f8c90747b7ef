"""Where a Python solution spends its time."""

import json
from collections import defaultdict
from typing import NamedTuple

from sharkcheck.running import runners
from sharkcheck.running.program import Limits, Program
from sharkcheck.tracing import sampler
from sharkcheck.tracing.recording import under

FEWEST_SECONDS = 0.05
"""Less than this is too few samples."""


class HotSpot(NamedTuple):
    function: str
    line: int
    share: float
    """The function's, of all the time that was sampled."""


def hot_spot(program: Program, text: str, limits: Limits) -> HotSpot | None:
    """Sample a run for as long as the limit allows. Return None if that shows nothing."""
    sampled = under(sampler, program, str(limits.seconds))
    run = runners.run_once(sampled, text, limits._replace(seconds=2 * limits.seconds + 2))
    spent: dict[str, dict[int, float]] = defaultdict(dict)
    try:
        for function, line, seconds in json.loads(run.output.rpartition(sampler.MARK)[2]):
            spent[str(function)][int(line)] = float(seconds)
    except (ValueError, TypeError):
        return None
    totals = {function: sum(lines.values()) for function, lines in spent.items()}
    if sum(totals.values()) < FEWEST_SECONDS:
        return None
    function = max(totals, key=totals.__getitem__)
    line = max(spent[function], key=spent[function].__getitem__)
    return HotSpot(function, line, totals[function] / sum(totals.values()))
