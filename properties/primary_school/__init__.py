"""BOJ 21608, primary school."""

from oracles.primary_school import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "21608",
        model,
        fastest="bitboards",
        title=Phrase("BOJ 21608, primary school"),
        names=("shark-primary-school", "상어 초등학교"),
        seconds=1,
        memory_mb=1024,
    ),
)
