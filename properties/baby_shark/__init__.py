"""BOJ 16236, baby shark."""

from oracles.baby_shark import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "16236",
        model,
        fastest="bitboards",
        title=Phrase("BOJ 16236, baby shark"),
        names=("baby-shark", "아기 상어"),
        seconds=2,
        extra_time=True,
        memory_mb=512,
    ),
)
