"""BOJ 20058, firestorm."""

from oracles.firestorm import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "20058",
        model,
        fastest="packed_integer",
        title=Phrase("BOJ 20058, firestorm"),
        names=("firestorm", "마법사 상어와 파이어스톰", "상어와 파이어스톰", "파이어스톰"),
        seconds=1,
        extra_time=True,
        memory_mb=512,
    ),
)
