"""The optional parts of a problem that the benchmarks rely on."""

from typing import Any

from properties.replication import BOJ, CODETREE, PACMAN, REPLICATION
from properties.sharks.codec import Codec
from properties.teen_shark import CODEC, TAG_CHESS, TEEN_SHARK
from sharkcheck.problem.discovery import originals
from sharkcheck.problem.misreading import Catalogue
from sharkcheck.problem.record import Problem

CODECS: dict[Problem, Codec[Any]] = {REPLICATION: BOJ, PACMAN: CODETREE, TEEN_SHARK: CODEC, TAG_CHESS: CODEC}

TUNED = (REPLICATION, TEEN_SHARK)
"""The problems that have a tuned search, a tracer and a package."""
FAMILY = tuple(problem for problem in originals() if problem not in TUNED)
"""The other shark problems."""


def catalogue_of(problem: Problem) -> Catalogue:
    assert problem.misreadings, f"{problem.id} has no misreadings"
    return problem.misreadings
