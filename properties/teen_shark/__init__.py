"""BOJ 19236, teen shark, which Codetree sets as tag-chess."""

from typing import Any

from oracles.teen_shark import model, rules
from properties.sharks.codec import Codec
from properties.sharks.parts import parts
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.record import Problem

CODEC = Codec("teen_shark", model.parse, model.write, model.FISH)
"""Both judges write a case alike."""


def _problem(id: str, **words: Any) -> Problem:
    return Problem(
        id,
        solve=CODEC.taking_text(rules.answer),
        validate=CODEC.checked,
        seconds=1,
        memory_mb=512,
        has_exact_laws=True,
        signs=("shark|상어|fish|물고기", r"\b1[67]\b", r"\b[89]\b", "max|best"),
        **parts(CODEC),
        **words,
    )


TEEN_SHARK = _problem("19236", title=Phrase("BOJ 19236, teen shark"), names=("teen-shark", "청소년 상어"))
TAG_CHESS = _problem(
    "tag-chess",
    title=Phrase("Codetree tag-chess"),
    names=("술래잡기 체스",),
    variant_of=CODEC.variant(TEEN_SHARK),
)
PROBLEMS = (TEEN_SHARK, TAG_CHESS)
