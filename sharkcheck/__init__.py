"""Property-based checks of solutions to contest problems. The names in `__all__` are the public API.

Each is imported on first use, since the oracles import `sharkcheck.problem`, and so this module too.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sharkcheck.api import check, solve
    from sharkcheck.problem.misreading import Catalogue, NoAnswer, misreads
    from sharkcheck.problem.picture import Picture
    from sharkcheck.problem.record import Problem
    from sharkcheck.problem.trace import Step
    from sharkcheck.report import Report

__all__ = ["Catalogue", "NoAnswer", "Picture", "Problem", "Report", "Step", "check", "misreads", "solve"]

_MODULES = {
    "Catalogue": "problem.misreading",
    "NoAnswer": "problem.misreading",
    "Picture": "problem.picture",
    "Problem": "problem.record",
    "Report": "report",
    "Step": "problem.trace",
    "check": "api",
    "misreads": "problem.misreading",
    "solve": "api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'sharkcheck' has no attribute {name!r}")
        return getattr(import_module(f"sharkcheck.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
