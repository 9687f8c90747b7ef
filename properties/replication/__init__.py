"""BOJ 23290, replication, which Codetree sets as pacman."""

from functools import lru_cache
from typing import Any

from oracles.replication import model, rules
from properties.replication import fast_count
from properties.sharks.codec import Codec
from properties.sharks.parts import parts
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.record import Problem

BOJ = Codec("replication", model.BOJ.parse, model.BOJ.write, model.BOJ.max_rounds)
CODETREE = Codec("replication", model.PACMAN.parse, model.PACMAN.write, model.PACMAN.max_rounds, BOJ)


def _problem(id: str, codec: Codec[model.Case], **words: Any) -> Problem:
    # Only counting tells whether a case is legal, so validating and solving share the count.
    count = lru_cache(maxsize=16)(lambda text: fast_count.answer(codec.checked(text)))
    return Problem(
        id,
        solve=codec.taking_text(rules.answer),
        fast_solve=count,
        validate=count,
        seconds=2,
        extra_time=True,
        memory_mb=1024,
        has_exact_laws=True,
        **parts(codec),
        **words,
    )


REPLICATION = _problem(
    "23290",
    BOJ,
    title=Phrase("BOJ 23290, replication"),
    names=("replication", "마법사 상어와 복제", "상어와 복제"),
    signs=("shark|상어", "fish|물고기", "smell|scent|냄새", r"\b8\b"),
)
PACMAN = _problem(
    "pacman",
    CODETREE,
    title=Phrase("Codetree pacman"),
    names=("팩맨",),
    signs=("monster|몬스터", "dead|corpse|시체", r"\b8\b"),
    variant_of=CODETREE.variant(REPLICATION),
)
PROBLEMS = (REPLICATION, PACMAN)
