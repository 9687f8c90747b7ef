"""A problem that is made of programs: a trusted solution, generators, a validator and a checker.

They are strangers' code and may be wrong, so each runs as a solution does, and an input on which one of them
fails is skipped. An input passes through three stages, each of which runs its program on many at once:

    inputs.generated -> inputs.legal -> Trusted.answered

The rest of sharkcheck sees the result as a `Problem`: see `problem.py`.
"""
