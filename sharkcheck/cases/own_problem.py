"""Making a user's own problem safe to rely on: its functions guarded, and its samples verified."""

import pickle
import textwrap
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache, wraps
from numbers import Integral, Number
from types import NoneType, SimpleNamespace
from typing import Any

from hypothesis.strategies import SearchStrategy

from sharkcheck.cases import answers, guard
from sharkcheck.cases.mistakes import definition, mistake, quoted
from sharkcheck.i18n import _, say
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.misreading import NoAnswer
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.record import Problem
from sharkcheck.problem.trace import Step
from sharkcheck.problem.tracer import TracerResult

LARGE_SECONDS = 60.0
LARGE_CHARACTERS = 2000
"""A call on a longer input gets LARGE_SECONDS."""

Function = Callable[..., Any]

_TRACER_METHODS: dict[str, tuple[type, ...]] = {
    "compare_variables": (TracerResult,),
    "compare_printed": (TracerResult, NoneType),
    "how_to_print": (str, NoneType),
}


@lru_cache(maxsize=64)
def guarded(problem: Problem) -> Problem:
    """Return the problem with functions that raise ProblemError for their own mistakes.

    Raises ProblemError if it is malformed, or contradicts its own samples.
    """
    if hasattr(problem.solve, "is_guarded"):
        return problem
    _check_fields(problem)
    catalogue, narration = problem.misreadings, problem.narration
    problem = replace(
        problem,
        samples={
            answers.laid_out(problem, _unindented(text)): _unindented(str(answer))
            for text, answer in problem.samples.items()
        },
        solve=_guard(problem, "solve", problem.solve, (str, Number)),
        fast_solve=problem.fast_solve and _guard(problem, "fast_solve", problem.fast_solve, (str, Number)),
        validate=problem.validate and _guard(problem, "validate", _refusing(problem.validate)),
        compare=problem.compare and _guard(problem, "compare", problem.compare, (bool,)),
        largest=problem.largest and _guard(problem, "largest", problem.largest, (str,)),
        trace=problem.trace and _guard(problem, "trace", _listing(problem.trace)),
        picture=problem.picture and _guard(problem, "picture", problem.picture, (Picture,)),
        narration=narration
        and replace(narration, frames=_guard(problem, "frames", narration.frames, (list, tuple))),
        tracer=problem.tracer and _guarded_tracer(problem),
        misreadings=catalogue
        and replace(
            catalogue,
            play=_guard(problem, "play", catalogue.play, (str, Number)),
            steps=catalogue.steps and _guard(problem, "steps", _listing(catalogue.steps)),
        ),
    )
    for text, answer in problem.samples.items():
        _check_sample(problem, text, str(answer))
    return problem


def _unindented(text: str) -> str:
    """Undo the layout of a triple-quoted string that opens with a line break."""
    return textwrap.dedent(text[1:]) if text.startswith("\n") else text


def _check_fields(problem: Problem) -> None:
    if not isinstance(problem.inputs, SearchStrategy):
        sentence = _("inputs must be a Hypothesis strategy. If it is an @st.composite function, call it.")
        raise mistake(problem, None, sentence)
    for name in ("solve", "fast_solve", "validate", "compare", "largest", "trace", "picture"):
        function = getattr(problem, name)
        if not callable(function) and (function is not None or name == "solve"):
            raise mistake(problem, None, _("{name} must be a function.").format(name=name))
    for name in ("samples", "implementations"):
        given = getattr(problem, name)
        if not isinstance(given, Mapping) or not all(isinstance(key, str) for key in given):
            raise mistake(problem, None, _("{name} must be a dict whose keys are strings.").format(name=name))


def _check_sample(problem: Problem, text: str, given: str) -> None:
    try:
        if problem.validate:
            problem.validate(text)
    except IllegalInput as error:
        sentence = _("validate rejects the sample {input}: {reason}.")
        reason = say(error.phrase)
        raise mistake(problem, problem.validate, sentence.format(input=quoted(text), reason=reason)) from None
    for name, solve in (("solve", problem.solve), ("fast_solve", problem.fast_solve)):
        if solve and not answers.agrees(problem, text, given.rstrip(), got := str(solve(text)).rstrip()):
            sentence = _("{name} answers {got} to the sample {input}, whose answer is {answer}.").format(
                name=name, got=quoted(got), input=quoted(text), answer=quoted(given)
            )
            raise mistake(problem, solve, sentence)


def _guard(
    problem: Problem, name: str, function: Function, returns: tuple[type, ...] = (object,)
) -> Function:
    place = definition(function, problem.defined_at)
    allowed = {"validate": (IllegalInput,), "play": (NoAnswer,)}.get(name, ())

    @wraps(function)
    def call(*arguments: object) -> object:
        texts = [argument for argument in arguments if isinstance(argument, str)]

        def what() -> str:
            return f"{name}({', '.join(map(quoted, texts))})"

        is_large = sum(map(len, texts)) > LARGE_CHARACTERS or name in ("largest", "compare_variables")
        running = guard.Guard(lambda: function(*arguments), what, place, *allowed)
        result = running.result(LARGE_SECONDS if is_large else guard.SECONDS)
        # Python would print a bool as True, and an answer that is 1 to a judge would then be wrong.
        if not isinstance(result, returns) or (Number in returns and isinstance(result, bool)):
            sentence = _("{what} returned {value}, but must return {types}.")
            types = " | ".join("int" if kind is Number else kind.__name__ for kind in returns)
            raise mistake(
                problem, function, sentence.format(what=what(), value=repr(result)[:80], types=types)
            )
        return result

    vars(call)["is_guarded"] = True
    return call


def _guarded_tracer(problem: Problem) -> Any:
    methods = {}
    for name, returns in _TRACER_METHODS.items():
        if not callable(method := getattr(problem.tracer, name, None)):
            raise mistake(problem, None, _("{name} must be a function.").format(name=f"tracer.{name}"))
        methods[name] = _guard(problem, name, method, returns)
    return SimpleNamespace(**methods)


def _refusing(validate: Function) -> Function:
    """Turn each way in which a validator may say no into IllegalInput."""

    @wraps(validate)
    def call(text: str) -> None:
        try:
            verdict = validate(text)
        except IllegalInput:
            raise
        except (ValueError, AssertionError) as error:
            raise IllegalInput(str(error).rstrip(".") or _("the problem's validator rejects it")) from None
        if verdict is not None and not verdict:
            raise IllegalInput(_("the problem's validator rejects it"))

    return call


def _listing(trace: Function) -> Function:
    """Run a generator of steps at once, so that its mistakes happen under the guard."""

    @wraps(trace)
    def call(*arguments: object) -> list[object]:
        steps: list[object] = []
        with suppress(NoAnswer):
            for step in trace(*arguments):
                steps.append(_copied(step))
        return steps

    return call


def _copied(step: object) -> Step[Any]:
    """Return a step with its own copy of the state: a trace may yield one board, and go on changing it."""
    match step:
        case (Integral() as round, str(phase), state):
            try:
                return Step(int(round), phase, pickle.loads(pickle.dumps(state)))  # far faster than deepcopy
            except (pickle.PickleError, AttributeError, TypeError):
                return Step(int(round), phase, deepcopy(state))
    sentence = _("a step must be Step(round, phase, state), with a number and a string, not {value}")
    raise TypeError(sentence.format(value=repr(step)[:80]))
