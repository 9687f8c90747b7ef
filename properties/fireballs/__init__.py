"""BOJ 20056, fireballs."""

from oracles.fireballs import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "20056",
        model,
        fastest="wrap_table",
        title=Phrase("BOJ 20056, fireballs"),
        names=("shark-fireballs", "마법사 상어와 파이어볼", "상어와 파이어볼"),
        seconds=1,
        extra_time=True,
        memory_mb=512,
    ),
)
