"""What the cross-checks can use beyond a function from an input to its answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from sharkcheck.problem.trace import Step, Trace

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

    from sharkcheck.problem.search import Search


class Implementation(NamedTuple):
    solve: Callable[[str], object]
    trace: Callable[[str], Iterable[Step[Any]]] | None = None
    """Its state after every phase, which is compared with the oracle's."""
    resume: Callable[..., Iterable[Step[Any]]] | None = None
    """Runs on from a state in the middle of a run. See `Resumption`."""
    solve_many: Callable[[Sequence[str]], Iterable[object]] | None = None
    search: Search | None = None
    """If the problem's search runs this implementation, another that does not.

    Otherwise it would choose the inputs that test it, and a fault could hide itself.
    """


class Resumption(NamedTuple):
    """How to start a run in its middle, from states that no input may lead to."""

    resume: Callable[..., Iterable[Step[Any]]]
    """The oracle's. It takes a state, and then `arguments`."""
    arguments: SearchStrategy[tuple[Any, ...]]
    states: SearchStrategy[Any]
    disturbed: Callable[[Any], SearchStrategy[Any]]
    """Returns a strategy of states near a given one."""
    pauses: Callable[[Trace], list[Any]]
    """Returns the states of a trace from which a run can resume, the latest first."""
    lead_in: Callable[[Any], list[Step[Any]]] = lambda state: []
    """Returns what must come before the steps of `resume` to make them a trace."""
