"""BOJ 21611, blizzard."""

from oracles.blizzard import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "21611",
        model,
        fastest="byte_strings",
        title=Phrase("BOJ 21611, blizzard"),
        names=("shark-blizzard", "마법사 상어와 블리자드", "상어와 블리자드"),
        seconds=1,
        memory_mb=1024,
    ),
)
