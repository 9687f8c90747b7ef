"""The Problem of a simulation whose folder in `properties/` has just four modules.

generators.py    case(dice), work(case, answer), and smaller(case), which yields cuts for the shrinker
laws.py          LAWS
misreadings.py   replacements for the oracle's functions
frames.py        picture(step), PHASES, and perhaps TOTAL and total(state)
"""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from properties.sharks.codec import Codec
from properties.sharks.parts import parts
from sharkcheck.problem.lazy import Lazy
from sharkcheck.problem.record import Problem

if TYPE_CHECKING:
    from properties.sharks.generated import Generated
    from sharkcheck.problem.misreading import Catalogue
    from sharkcheck.problem.narration import Narration
    from sharkcheck.problem.search import Shrinker


def simulation(id: str, model: ModuleType, fastest: str, **statement: Any) -> Problem:
    """`fastest` is the module in `impls/` that gives answers in bulk. Each part is made on first use."""
    folder = model.__name__.split(".")[1]
    codec = Codec(folder, model.parse, model.write)

    def own(name: str) -> ModuleType:
        return import_module(f"properties.{folder}.{name}")

    def oracle() -> ModuleType:
        return import_module(f"oracles.{folder}.rules")

    @cache
    def generated() -> "Generated":
        from properties.sharks.generated import Generated

        return Generated(codec, own("generators"), fast_solve.value)

    def shrinker() -> "Shrinker":
        from properties.sharks.shrinking import shrinker

        return shrinker(codec.neighbours(own("generators").smaller), generated().tiny)

    def misreadings() -> "Catalogue":
        from properties.sharks.misread_rules import catalogue

        return catalogue(codec, oracle(), own("misreadings"), own("generators").work, generated().probes())

    fast_solve = Lazy(lambda: codec.solver(import_module(f"impls.{folder}.{fastest}").answer))
    fields: dict[str, Any] = parts(codec) | {
        "inputs": Lazy(lambda: generated().strategy()),
        "solve": Lazy(lambda: codec.solver(oracle().answer)),
        "fast_solve": fast_solve,
        "validate": codec.checked,
        "search": Lazy(lambda: generated().search()),
        "shrinker": Lazy(shrinker),
        "misreadings": Lazy(misreadings),
        "narration": Lazy(lambda: _narration(own("frames"))),
    }
    if hasattr(model, "MAX_BYTES"):
        fields["max_input_bytes"] = model.MAX_BYTES
    return Problem(id, **fields, **statement)


def _narration(frames: Any) -> "Narration":
    from sharkcheck.problem.narration import Frame, Narration

    total = getattr(frames, "total", lambda _state: 0)
    return Narration(
        lambda trace: [
            Frame(one.round, one.phase, frames.picture(one), total=total(one.state)) for one in trace
        ],
        total=getattr(frames, "TOTAL", ""),
        phases=frames.PHASES,
    )
