"""The samples are what they claim to be. Measurements of the tracer and the diagnosis rest on that."""

from dataclasses import replace

import pytest

from benchmarks.inline import run
from benchmarks.planted import SAMPLES, planted_faults, right_programs, truth, wrong_programs
from benchmarks.probes import Truth, follow
from sharkcheck.cases.answers import answer, laid_out

FAULTS = {fault.name: fault for fault in planted_faults()}


def each(samples):
    return pytest.mark.parametrize("sample", samples, ids=lambda sample: sample.name)


def printed(source, text):
    return run(source, text).strip()


def witnesses(program):
    return [fault.witness for fault in planted_faults() if fault.program is program]


@each(right_programs())
def test_a_right_program_is_right_where_its_faults_are_wrong(sample):
    for case in witnesses(sample):
        assert printed(sample.source, case) == answer(sample.problem, case)


@each(right_programs())
def test_the_probes_of_a_right_program_find_nothing(sample):
    case = max(witnesses(sample), key=lambda text: int(answer(sample.problem, text)))
    assert follow(sample.probed(), sample.dialect, sample.problem, case) == Truth(frozenset(), visible=False)


@each(planted_faults())
def test_a_planted_fault_is_wrong_on_its_witness(sample):
    problem = sample.program.problem
    got = printed(sample.source, sample.witness)
    assert got != answer(problem, sample.witness)
    if sample.misreading:
        catalogue = problem.misreadings
        assert got == catalogue.answer([catalogue.named(sample.misreading)], sample.witness)


@pytest.mark.parametrize(
    ("name", "text", "fair"),
    [
        # The fish faces the wall, and turns the wrong way at once.
        ("replication/tuple_list/turns-clockwise", "1 1 1 1 1 1 4", {(1, "swim")}),
        # The fish is eaten in round 1. Its smell is made too weak, and is gone a round early.
        ("replication/lists_deepcopy/smell-lasts-one-round", "1 3 1 3 5 1 2", {(1, "hunt"), (2, "fade")}),
        ("replication/lists_deepcopy/shallow-copy", "1 1 1 1 1 4 4", {(1, "cast"), (1, "clone")}),
        # The statement's board: the third fish ahead of the shark is never tried.
        (
            "teen_shark/pairs_deepcopy/shark-range-two",
            "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2",
            {(2, "hunt")},
        ),
    ],
)
def test_the_truth_is_where_the_state_first_leaves_the_rules(name, text, fair):
    fault = FAULTS[name]
    assert truth(fault, laid_out(fault.program.problem, text)) == Truth(frozenset(fair), visible=True)


def test_silence_is_right_only_if_the_board_never_differs():
    score_only = FAULTS["teen_shark/padded_stack/first-fish-unscored"]
    found = truth(score_only, score_only.witness)
    assert [found.judge(named) for named in (None, (1, "hunt"), (1, "swim"))] == ["right", "right", "wrong"]
    assert replace(found, visible=True).judge(None) == "missed"


def test_every_wrong_program_is_in_a_manifest():
    files = {path for path in SAMPLES.glob("wrong/*/*") if path.is_file() and path.name != "manifest.toml"}
    assert files == {program.path for program in wrong_programs()}


@each([program for program in wrong_programs() if program.misreadings])
def test_the_misreadings_of_a_wrong_program_fail_on_its_witness(sample):
    catalogue = sample.problem.misreadings
    misread = catalogue.answer(map(catalogue.named, sample.misreadings), sample.witness)
    assert misread != answer(sample.problem, sample.witness)
    if sample.path.suffix == ".py":
        assert printed(sample.path.read_text(encoding="utf-8"), sample.witness) == misread
