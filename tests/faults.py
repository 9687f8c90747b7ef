"""Implementations that are wrong on purpose."""

from dataclasses import replace

from sharkcheck.problem.implementation import Implementation


def sample(problem):
    """Return the published input with the smallest answer over 15."""
    return min((int(answer), text) for text, answer in problem.samples.items() if int(answer) > 15)[1]


def right(problem, **functions):
    """Return an implementation that is right, but for these functions."""
    resume = problem.resumption.resume if problem.resumption else None
    return Implementation(problem.solve, problem.trace, resume)._replace(**functions)


def tampering(problem, change):
    """Return an implementation whose steps pass through `change`."""
    return right(
        problem,
        trace=lambda text: map(change, problem.trace(text)),
        resume=lambda *start: map(change, problem.resumption.resume(*start)),
    )


def astray(problem, now, phase):
    """Return an implementation whose shark is in the wrong place after one phase."""

    def change(step):
        if step[:2] != (now, phase):
            return step
        shark = (1, 2) if step.state.shark == (1, 1) else (1, 1)
        return step._replace(state=step.state._replace(shark=shark))

    return tampering(problem, change)


def with_only(problem, oracle=None, **implementations):
    """Return the problem with these implementations, and perhaps one in place of its oracle."""
    problem = replace(problem, implementations=implementations)
    if oracle is None:
        return problem
    resumption = problem.resumption._replace(resume=oracle.resume)
    return replace(problem, solve=oracle.solve, trace=oracle.trace, resumption=resumption)


def spin(*_):
    while True:
        pass
