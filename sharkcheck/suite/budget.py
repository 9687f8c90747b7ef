"""How much each test may do: a number of examples in an ordinary run, and a time slice under `--fuzz`.

An ordinary run goes by counts, so that its seed repeats it. The counts are for one or two problems, and
shrink when more share the run.
"""

import time
from collections.abc import Callable
from typing import Any

from hypothesis import Phase, settings

from sharkcheck.cases.generation import FIXED_SETTINGS

PROFILE = "sharkcheck-crosschecks"
FULL_SHARES = 2
LAP_SECONDS = 60
"""For each problem, so long passes under `--fuzz` before the same test has another time slice."""


class TimeUp(BaseException):
    """Ends a test early. Hypothesis lets it pass."""


def share_among(problems: int) -> None:
    """Register the settings of the cross-checks, whose `max_examples` is a percentage of the full counts.

    The profile is never loaded, so other tests keep their own. Nothing is left to the profile that is.
    """
    settings.register_profile(
        PROFILE,
        max_examples=round(100 * min(1, FULL_SHARES / problems)) or 1,
        phases=(Phase.generate, Phase.target, Phase.shrink),
        **FIXED_SETTINGS,
    )


def share_of(count: int) -> int:
    return max(1, count * settings.get_profile(PROFILE).max_examples // 100)


def examples(count: int, **others: Any) -> settings:
    """Return the settings for a test that draws this many examples when it has a full share."""
    return settings(settings.get_profile(PROFILE), max_examples=share_of(count), **others)


def countdown(seconds: float) -> Callable[[], bool]:
    """Return a function that says whether any of this much CPU time is left. Waiting counts for a quarter."""
    cpu_end, end = time.process_time() + seconds, time.monotonic() + 4 * seconds
    return lambda: time.process_time() < cpu_end and time.monotonic() < end


class Clock:
    """Shares a worker's time among its tests by weight. What one leaves or overdraws goes to the rest."""

    def __init__(self, seconds: float, weights: dict[str, int]) -> None:
        self._seconds, self._weights = seconds, weights
        self._later, self._total = {}, 0
        for test in reversed(weights):
            self._total += weights[test]
            self._later[test] = self._total
        self._end: float | None = None

    def time_slice(self, test: str) -> Callable[[], bool]:
        """Start a test's time slice, and return a function that says whether any of it is left."""
        now = time.monotonic()
        if self._end is None:  # A worker that replaces a dead one begins at a later test.
            self._end = now + self._seconds * self._later[test] / self._total
        end = now + (self._end - now) * self._weights[test] / self._later[test]
        return lambda: time.monotonic() < end
