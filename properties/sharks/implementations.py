"""The modules of `impls/<problem>/`, as implementations that take text."""

import pkgutil
from collections.abc import Sequence
from functools import wraps
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from properties.sharks.codec import Codec, printed
from sharkcheck.problem.implementation import Implementation, Resumption


def found(codec: Codec[Any]) -> dict[str, Implementation]:
    """Return every module of the problem's folder, under its name with hyphens."""
    package, search_name = import_module(f"impls.{codec.folder}"), f"properties.{codec.folder}.search"
    search: Any = import_module(search_name) if find_spec(search_name) else None
    implementations = {}
    for name in sorted(module.name for module in pkgutil.iter_modules(package.__path__)):
        module = import_module(f"{package.__name__}.{name}")
        own_search = (
            search.independent_search_for(codec) if module is getattr(search, "BUILT_ON", None) else None
        )
        implementations[name.replace("_", "-")] = adapted(module, codec)._replace(search=own_search)
    return implementations


def adapted(module: Any, codec: Codec[Any]) -> Implementation:
    """Return a module's functions, taking text."""

    def solve_many(inputs: Sequence[str]) -> list[str]:
        return list(map(printed, module.answers(list(map(codec.parse, inputs)))))

    return Implementation(
        wraps(module.answer)(lambda text: printed(module.answer(codec.parse(text)))),
        codec.taking_text(module.trace),
        getattr(module, "resume", None),
        solve_many if hasattr(module, "answers") else None,
    )


def resumption(codec: Codec[Any]) -> Resumption | None:
    """Return the oracle's `resume` with the problem's strategies for it, or None if it has none."""
    rules = import_module(f"oracles.{codec.folder}.rules")
    if not hasattr(rules, "resume"):
        return None
    own = import_module(f"properties.{codec.folder}.strategies")
    openings = own.cases().map(lambda case: next(rules.trace(case)).state)
    return Resumption(
        rules.resume, own.how_far, own.states() | openings, own.disturbed, own.pauses, own.lead_in
    )
