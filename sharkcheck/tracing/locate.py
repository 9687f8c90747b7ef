"""Ask a problem's tracer where a solution first goes wrong."""

from functools import partial

from sharkcheck.building.built import Built
from sharkcheck.problem.tracer import Tracer, TracerResult
from sharkcheck.tracing.recording import record


def is_recordable(built: Built | None) -> bool:
    """Return whether the solution is a Python or PyPy file, whose variables can be recorded."""
    return built is not None and built.program.warm == "python"


def locate(tracer: Tracer | None, built: Built | None, text: str, errors: str = "") -> TracerResult:
    """Return where the solution's state first differs from the oracle's on the input `text`.

    States that it printed to standard error, `errors`, are preferred to its variables. The result is empty
    if there is no tracer, or nothing to compare.
    """
    if tracer is None:
        return TracerResult()
    if (printed := tracer.compare_printed(text, errors)) is not None:
        return printed
    if built is not None and is_recordable(built):
        return tracer.compare_variables(text, partial(record, built.program))
    return TracerResult()
