"""The optional parts of a problem that the benchmarks rely on. The shark problems have them all."""

from typing import Any

from properties.replication import BOJ, CODETREE, PACMAN, REPLICATION
from properties.sharks.codec import Codec
from properties.teen_shark import CODEC, TAG_CHESS, TEEN_SHARK
from sharkcheck.problem.misreading import Catalogue
from sharkcheck.problem.record import Problem

CODECS: dict[Problem, Codec[Any]] = {REPLICATION: BOJ, PACMAN: CODETREE, TEEN_SHARK: CODEC, TAG_CHESS: CODEC}


def catalogue_of(problem: Problem) -> Catalogue:
    assert problem.misreadings, f"{problem.id} has no misreadings"
    return problem.misreadings
