"""Runs a Python generator with `random` seeded from its first argument, and replays its choices if asked.

The protocol is described in sharkcheck/building/generators.py. This runs in the generator's own interpreter,
which may be PyPy 3.9. A warm server runs it many times in one process, so it puts back all that it changes.
"""

from __future__ import annotations

import itertools
import os
import random
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MOST_CHOICES = 20_000
FLOATS = 1 << 53
"""`random()` gives a multiple of one over this."""

SCRIPT = os.environ["SHARKCHECK_GENERATOR"]
with open(SCRIPT, "rb") as source:  # noqa: PTH123 - pathlib takes longer to load than a run
    TEXT = source.read()
CODE = compile(TEXT, SCRIPT, "exec", dont_inherit=True)
sys.path.insert(0, os.path.dirname(SCRIPT))  # noqa: PTH120

Random = random.Random
SHARED = vars(random)["_inst"]
real_seed, real_random, real_bits = Random.seed, Random.random, Random.getrandbits


def run() -> None:
    seed, given = int(sys.argv[1]), choices_given()
    made: list[int] = []
    methods = {"seed": seeding(seed), **({} if given is None else replaying(given, made))}
    real_seed(SHARED, seed)
    if b"numpy" in TEXT:
        seed_numpy(seed)
    undo = replace(methods)
    try:
        exec(CODE, vars(sys.modules["__main__"]))
    finally:
        undo()
        if given is not None and not sys.stdout.closed:
            print("\x1echoices", *made)


def choices_given() -> list[int] | None:
    try:
        with open("choices.txt", "rb") as file:  # noqa: PTH123
            return list(map(int, file.read().split()))
    except FileNotFoundError:
        return None


def seed_numpy(seed: int) -> None:
    """Seed it, and ignore any seed that the generator gives it. Each run replaces these functions anew."""
    try:
        import numpy.random
    except ImportError:  # the word was in a comment, or the generator's own import will tell
        return
    numbers, drawing = itertools.count(), numpy.random
    drawing.mtrand.seed(seed)
    vars(drawing).update(
        seed=lambda seed=None: None,
        default_rng=lambda *_, **__: drawing.Generator(drawing.PCG64([seed, next(numbers)])),
    )


def seeding(seed: int) -> Callable[..., None]:
    """Return a `seed` method under which a constant, the time or no seed at all depend on this run's seed."""
    others: dict[object, int] = {}

    def seed_method(self: Random, a: Any = None, version: int = 2) -> None:
        if a not in (seed, str(seed)):
            a = f"{seed} {others.setdefault(object() if a is None else repr(a), len(others))}"
        real_seed(self, a, version)

    return seed_method


def replaying(given: list[int], made: list[int]) -> dict[str, Callable[..., Any]]:
    """Return the three methods through which all of `random` draws."""

    def choose(drawn: int, bound: int) -> int:
        if len(made) >= MOST_CHOICES:
            return drawn
        made.append(min(given[len(made)], bound - 1) if len(made) < len(given) else drawn)
        return made[-1]

    def below(self: Random, n: int) -> int:
        drawn = n
        while drawn >= n > 0:
            drawn = real_bits(self, n.bit_length())
        return choose(drawn, max(n, 1))

    return {
        "_randbelow": below,
        "getrandbits": lambda self, k: choose(real_bits(self, k), 1 << k),
        "random": lambda self: choose(int(real_random(self) * FLOATS), FLOATS) / FLOATS,
    }


def replace(methods: dict[str, Callable[..., Any]]) -> Callable[[], None]:
    """Put methods in the class, and in the module's functions. Return a function that undoes that."""
    in_class = {name: vars(Random).get(name) for name in methods}
    in_module = {name: vars(random)[name] for name in methods if name in vars(random)}
    for name, method in methods.items():
        setattr(Random, name, method)
    vars(random).update({name: getattr(SHARED, name) for name in in_module})

    def undo() -> None:
        vars(random).update(in_module)
        for name, method in in_class.items():
            if method:
                setattr(Random, name, method)
            else:
                delattr(Random, name)

    return undo
