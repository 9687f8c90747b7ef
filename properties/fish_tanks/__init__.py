"""BOJ 23291, fish tanks."""

from oracles.fish_tanks import model
from properties.sharks.simulation import simulation
from sharkcheck.problem.phrase import Phrase


def _left_open(text: str) -> Phrase | None:
    """The plain reading gives 0. Some accepted programs play a round first, and print 1."""
    spread, tanks = model.parse(text)
    if max(tanks) - min(tanks) <= spread:
        return Phrase("the tanks differ by K or less from the start")
    return None


PROBLEMS = (
    simulation(
        "23291",
        model,
        fastest="edge_lists",
        title=Phrase("BOJ 23291, fish tanks"),
        names=("fish-tanks", "어항 정리"),
        seconds=2,
        extra_time=True,
        memory_mb=1024,
        left_open=_left_open,
    ),
)
