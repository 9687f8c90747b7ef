"""BOJ 21609, middle school."""

from oracles.middle_school import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase

PROBLEMS = (
    simulation(
        "21609",
        model,
        fastest="bitboards",
        title=Phrase("BOJ 21609, middle school"),
        names=("shark-middle-school", "상어 중학교"),
        seconds=1,
        memory_mb=1024,
    ),
)
