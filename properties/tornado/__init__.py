"""BOJ 20057, tornado."""

from oracles.tornado import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "20057",
        model,
        fastest="padded_array",
        title=Phrase("BOJ 20057, tornado"),
        names=("shark-tornado", "마법사 상어와 토네이도", "상어와 토네이도"),
        seconds=1,
        extra_time=True,
        memory_mb=512,
    ),
)
