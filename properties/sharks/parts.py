"""The parts of a shark problem that its modules make, each imported only when it is first used."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from oracles.reading import MAX_BYTES
from properties.sharks.codec import Codec
from sharkcheck.problem.lazy import Lazy
from sharkcheck.problem.record import PROJECT


def parts(codec: Codec[Any]) -> dict[str, Any]:
    """Return the keyword arguments of a Problem that follow from its folder and its format.

    A tier whose module is not in the folder is left out.
    """

    def made(module: str, part: Callable[[Any], object]) -> Lazy[Any]:
        return Lazy(lambda: part(import_module(module)))

    present = {path.stem for path in (PROJECT / "properties" / codec.folder).iterdir()}
    optional: list[tuple[str, str, Callable[[Any], object]]] = [
        ("laws", "laws", lambda module: module.LAWS),
        ("picture", "frames", lambda module: module.picture),
        ("narration", "frames", lambda module: getattr(module, "NARRATION", None)),
        ("misreadings", "misreadings", lambda module: module.catalogue_for(codec)),
        ("search", "search", lambda module: module.search_for(codec)),
        ("shrinker", "shrinker", lambda module: module.shrinker_for(codec)),
        ("tracer", "tracing", lambda module: module.tracer_for(codec)),
        ("package", "package", lambda module: module.package_for(codec)),
    ]
    own = f"properties.{codec.folder}"
    return {
        "inputs": made(f"{own}.strategies", lambda module: module.cases().map(codec.write)),
        "samples": Lazy(codec.samples),
        "implementations": made("properties.sharks.implementations", lambda module: module.found(codec)),
        "resumption": made("properties.sharks.implementations", lambda module: module.resumption(codec)),
        "trace": made(f"oracles.{codec.folder}.rules", lambda module: codec.taking_text(module.trace)),
        **{field: made(f"{own}.{name}", part) for field, name, part in optional if name in present},
        "normalize": codec.normalize,
        "max_input_bytes": MAX_BYTES,
        "corpus": codec.corpus,
    }
