"""BOJ 19237, adult shark."""

from oracles.adult_shark import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "19237",
        model,
        fastest="timestamps",
        title=Phrase("BOJ 19237, adult shark"),
        names=("adult-shark", "어른 상어"),
        seconds=1,
        extra_time=True,
        memory_mb=512,
    ),
)
