"""The eleven problems that `properties/sharks/simulation.py` builds."""

from collections import Counter
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import islice
from random import Random

import pytest

import sharkcheck
from benchmarks import misreadings as benchmark
from benchmarks.built_in import FAMILY
from oracles.blizzard import model as blizzard
from oracles.blizzard.rules import line_of, runs
from properties.sharks.dice import Dice, Scale
from sharkcheck.cases import answers, corpora
from sharkcheck.cases.shrinking import shrink
from sharkcheck.diagnosis.hints import stuck
from sharkcheck.export.choose import choose
from sharkcheck.problem.discovery import named
from sharkcheck.problem.law import TracedRun, broken
from sharkcheck.problem.misreading import NoAnswer

each_problem = pytest.mark.parametrize("problem", FAMILY, ids=lambda problem: problem.id)


def generated(problem, scale, count):
    folder, rng = problem.corpus.name, Random(0)
    case = import_module(f"properties.{folder}.generators").case
    write = import_module(f"oracles.{folder}.model").write
    return [write(case(Dice(rng, scale, nth))) for nth in range(count)]


@cache
def first_cases(problem):
    return list(islice(problem.search.cheap(0), 120))


def misreading_as_program(problem, *misreadings):
    def program(text):
        if (answer := problem.misreadings.answer(misreadings, text)) is None:
            raise NoAnswer
        return answer.replace(" ", "\n")

    return program


def test_there_are_eleven():
    assert len(FAMILY) == 11
    assert sum(len(problem.samples) for problem in FAMILY) == 50


@each_problem
@pytest.mark.parametrize(
    ("scale", "count"),
    [
        (Scale.TINY, 30),
        pytest.param(Scale.TINY, 1500, marks=pytest.mark.slow),
        pytest.param(Scale.SMALL, 500, marks=pytest.mark.slow),
        pytest.param(Scale.WIDE, 200, marks=pytest.mark.slow),
        pytest.param(Scale.ANY, 8, marks=pytest.mark.slow),
        pytest.param(Scale.LARGEST, 3, marks=pytest.mark.slow),
    ],
)
def test_a_generator_makes_only_legal_inputs_and_none_that_is_left_open(problem, scale, count):
    for text in generated(problem, scale, count):
        assert problem.normalize(text) == text
        assert not problem.left_open(text)


@pytest.mark.slow
@each_problem
def test_something_happens_in_most_cases(problem):
    counts = Counter(case.answer for case in first_cases(problem))
    assert len(counts) >= 10
    assert counts["0"] + counts["-1"] + counts["0\n0"] < counts.total() * 0.6


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "header"),
    [
        ("16236", "20"),
        ("17143", "100 100 10000"),
        ("20056", "50 2500 1000"),
        ("20057", "499"),
        ("20058", "6 1000"),
        ("21608", "20"),
        ("21609", "20 5"),
        ("21610", "50 100"),
        ("21611", "49 100"),
        ("23291", "100 0"),
    ],
)
def test_the_oracle_agrees_on_an_input_with_every_size_at_its_limit(id, header):
    problem = named(id)
    case = next(problem.search.costly(0))
    assert case.input.partition("\n")[0] == header
    assert answers.expected(problem, case.input) == case.answer
    for implementation in problem.implementations.values():
        assert implementation.solve(case.input) == case.answer


@pytest.mark.slow
def test_the_largest_inputs_crowd_the_sharks_and_fill_the_spiral():
    case = next(named("19237").search.costly(0))
    size, sharks, lifetime = map(int, case.input.split()[:3])
    assert (size, lifetime) == (20, 1000)
    assert sharks > 200  # more than one colour of the chessboard holds
    assert answers.expected(named("19237"), case.input) == case.answer
    lines = [
        line_of(blizzard.parse(case.input).marbles) for case in islice(named("21611").search.costly(0), 3)
    ]
    assert {len(line) for line in lines} == {49 * 49 - 1}
    assert max(len(runs(line)) for line in lines) > 2350  # so regrouping all but doubles them


def with_one_number_changed(value):
    """Yield copies of a state, each with one of its numbers higher."""
    if isinstance(value, int):
        yield from (value + 1, value + 9)
    elif isinstance(value, tuple):
        for at, part in enumerate(value):
            for other in with_one_number_changed(part):
                parts = (*value[:at], other, *value[at + 1 :])
                yield value._make(parts) if hasattr(value, "_make") else parts


def broken_runs(problem):
    """Yield the runs of wrong oracles, and then right runs with one number changed."""
    catalogue = problem.misreadings
    for id, text in corpora.witnesses(problem).items():
        misread = [catalogue.named(id)]
        yield TracedRun(catalogue.trace(misread, text), text, catalogue.answer(misread, text))
    for case in first_cases(problem)[:40]:
        trace = list(islice(problem.trace(case.input), 200))
        for at in {*range(1, min(len(trace), 9)), len(trace) - 1}:
            for state in with_one_number_changed(trace[at].state):
                yield TracedRun([*trace[:at], trace[at]._replace(state=state)], case.input, case.answer)


@pytest.mark.slow
@each_problem
def test_each_law_has_a_broken_trace_that_violates_it(problem):
    unbroken = list(problem.laws)
    for run in broken_runs(problem):
        for law in list(unbroken):
            try:
                unbroken = [other for other in unbroken if other is not law or not broken([law], run)]
            except IndexError:  # the changed number is a cell off the grid
                continue
        if not unbroken:
            break
    assert [law.name for law in unbroken] == []


@each_problem
def test_the_corpus_has_a_witness_for_every_listed_misreading(problem):
    catalogue, witnesses = problem.misreadings, corpora.witnesses(problem)
    assert witnesses.keys() == {misreading.id for misreading in catalogue.listed}
    for id, text in witnesses.items():
        assert catalogue.answer([catalogue.named(id)], text) != " ".join(
            answers.answer(problem, text).split()
        )


@pytest.mark.slow
@each_problem
def test_any_two_misreadings_compose_and_leave_the_oracle_as_it_was(problem):
    catalogue, case = problem.misreadings, max(first_cases(problem)[:12], key=lambda case: len(case.answer))
    written = catalogue.written
    got = {
        catalogue.answer([one, other], case.input) for at, one in enumerate(written) for other in written[:at]
    }
    assert len(got - {None}) > 1
    assert answers.expected(problem, case.input) == case.answer


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "names"),
    [
        ("16236", ["first-fish-found"]),
        ("17143", ["eats-while-swimming"]),
        ("19237", ["smell-fades-late"]),
        ("20056", ["parity-of-the-sum"]),
        ("20057", ["lost-shares-stay-in-the-rest", "last-cell-missing"]),
        ("20058", ["melts-in-place"]),
        ("21608", ["worthless-seat-missed"]),
        ("21609", ["rainbow-used-once"]),
        ("21610", ["boost-before-all-rain"]),
        ("21611", ["slides-after-each-run"]),
        ("23291", ["exact-fit-not-rolled"]),
    ],
)
def test_a_check_finds_a_misreading_and_names_it(id, names):
    problem = named(id)
    program = misreading_as_program(problem, *map(problem.misreadings.named, names))
    report = sharkcheck.check(program, id, seed=1)
    assert (report.verdict, list(report.diagnosis.misreadings)) == ("wrong-answer", names)
    assert report.diagnosis.parting
    assert report.counterexample.input.count("\n") <= 24


@pytest.mark.slow
@each_problem
def test_a_large_failure_shrinks_to_a_screen(problem):
    [misreading, *_] = problem.misreadings.listed

    def first_failing(cases):
        return benchmark.exposing(problem, [misreading], cases)

    wide = problem.search.cases(sorted(generated(problem, Scale.WIDE, 30), key=len, reverse=True))
    start = first_failing(case for case in wide if not case.is_costly)
    smallest = shrink(problem, start, first_failing).input
    assert answers.is_legal(problem, smallest)
    assert len(smallest) < len(start.input)
    assert smallest.count("\n") <= 30


@pytest.mark.slow
@each_problem
def test_the_exported_cases_expose_every_misreading(problem):
    selection = choose(problem)
    assert selection.missed == []
    assert len({case.input for case in selection.cases}) == 60
    assert not any(problem.left_open(case.input) for case in selection.cases)


@each_problem
def test_solve_gives_an_int_or_the_lines_of_the_answer(problem):
    text, answer = min(problem.samples.items(), key=lambda sample: len(sample[0]))
    assert sharkcheck.solve(problem.id, text) == (answer if problem.id == "20058" else int(answer))


@pytest.mark.parametrize(
    ("id", "answer", "phase", "part", "expected"),
    [
        ("21608", "54", "score", "seats", ((9, 3, 2), (8, 4, 7), (5, 6, 1))),
        ("21609", "77", "clear", "score", 64),
        ("23291", "1", "roll", "layers", ((3, 3), (14, 5), (9, 3, 11, 8))),
        ("23291", "1", "flatten", "layers", ((9, 10, 5, 5, 6, 3, 10, 8),)),
    ],
)
def test_the_inside_of_a_statements_example(id, answer, phase, part, expected):
    problem = named(id)
    [text] = [text for text, given in problem.samples.items() if given == answer]
    for trace in (problem.trace, *(each.trace for each in problem.implementations.values())):
        assert getattr(next(step for step in trace(text) if step.phase == phase).state, part) == expected


@pytest.mark.slow
def test_a_misread_run_that_would_never_end_has_no_answer():
    catalogue = named("21609").misreadings
    pair = map(catalogue.named, ("rainbows-alone-are-a-group", "cleared-cell-is-a-rainbow"))
    assert catalogue.answer(pair, "2 1\n1 1\n1 1\n") is None
    catalogue = named("23291").misreadings
    endless = replace(catalogue.listed[0], step="is_even", instead=lambda *_: False)
    assert replace(catalogue, written=[endless]).answer([endless], "4 0\n1 2 3 4\n") is None


def test_only_a_misreading_that_may_hang_is_offered_as_the_cause_of_a_hang():
    assert list(stuck(named("21611").misreadings, "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n")) == []
    assert "Hangs or crashes on unreachable fish" in next(stuck(named("16236").misreadings, "2\n9 3\n3 1\n"))
