"""BOJ 17143, fishing king."""

from oracles.fishing_king import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "17143",
        model,
        fastest="unfolded_circle",
        title=Phrase("BOJ 17143, fishing king"),
        names=("fishing-king", "낚시왕"),
        seconds=1,
        extra_time=True,
        memory_mb=512,
    ),
)
