"""Keeping what a seed draws independent of which modules happen to be imported.

Now and then Hypothesis draws a literal from the source of any imported module outside site-packages. That
finds faults in a user's code. But in a checkout it reads sharkcheck's modules too, which are imported only as
they are needed, so the same seed gives other inputs under other options, or on another worker.
"""

from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

PACKAGES_FOLDER = Path(__file__).parents[2]
"""The checkout, or site-packages."""


@cache
def ignore_literals_in(folder: Path) -> None:
    """Stop Hypothesis from reading the modules in a folder. Call it before the first draw.

    There is no setting for this. If a later Hypothesis lacks the private name, it draws as it likes.
    """
    with suppress(ImportError, AttributeError):
        providers: Any = import_module("hypothesis.internal.conjecture.providers")
        is_read = providers.is_local_module_file
        providers.is_local_module_file = lambda path: is_read(path) and not Path(path).is_relative_to(folder)
