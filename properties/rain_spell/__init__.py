"""BOJ 21610, rain spell."""

from oracles.rain_spell import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "21610",
        model,
        fastest="bit_planes",
        title=Phrase("BOJ 21610, rain spell"),
        names=("rain-spell", "마법사 상어와 비바라기", "상어와 비바라기", "비바라기"),
        seconds=1,
        memory_mb=1024,
    ),
)
