import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from benchmarks import diagnosis as benchmark
from benchmarks import planted
from benchmarks.slips import slips
from properties import adult_shark
from properties.replication import BOJ, PACMAN, REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.cases import corpora
from sharkcheck.cases.answers import answer, is_legal
from sharkcheck.diagnosis.diagnose import OutOfTime, diagnose, diagnose_hang


def members(problem, ids):
    return [problem.misreadings.named(id) for id in ids.split()]


def program_with(problem, ids):
    return partial(problem.misreadings.answer, members(problem, ids))


def witness(problem, id):
    text = corpora.witnesses(problem)[id]
    return problem.search.case(text, answer(problem, text))


def run(problem, program, counterexample, patience=1000):
    """Return the diagnosis, and the inputs that it asked."""
    asked = []

    def ask(cases):
        if len(asked) > patience:
            raise OutOfTime
        asked.extend(case.input for case in cases)
        return [program(case.input) for case in cases]

    return diagnose(problem, ask, counterexample, seed=3), asked


def test_a_name_is_explained_and_rests_on_many_legal_inputs():
    program = program_with(PACMAN, "revisit-forbidden")
    diagnosis, asked = run(PACMAN, program, witness(PACMAN, "revisit-forbidden"))
    assert diagnosis.misreadings == ("revisit-forbidden",)
    assert 150 <= diagnosis.agrees_on == len(asked) == len(set(asked)) <= 350
    assert all(is_legal(PACMAN, text) for text in asked)
    assert sum(program(text) != answer(PACMAN, text) for text in asked) >= 30
    [explanation] = diagnosis.explanations
    assert "never steps into the same cell twice" in explanation.does
    assert "may enter a cell twice" in explanation.rule
    assert diagnosis.parting.phase == "hunt"
    assert diagnosis.parting.sentence.startswith(
        f"Round {diagnosis.parting.round}, hunt. The shark goes through"
    )
    assert diagnosis.parting.expected != diagnosis.parting.got
    assert diagnosis.rivals == diagnosis.hints == ()


@pytest.mark.slow
def test_a_wrong_choice_is_laid_to_the_hunt_and_not_to_the_swim_before_it():
    program = program_with(TEEN_SHARK, "shark-range-two")
    parting = run(TEEN_SHARK, program, witness(TEEN_SHARK, "shark-range-two"))[0].parting
    assert (parting.round, parting.phase) == (2, "hunt")
    assert parting.sentence.startswith("Round 2, hunt. The shark never tries")
    assert "one phase earlier (Round 1, swim)" in parting.sentence


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "ids"),
    [
        (REPLICATION, "crashes-without-catch"),
        (REPLICATION, "start-not-scored ties-clockwise"),
        (TEEN_SHARK, "table-downleft-is-left"),
        (TEEN_SHARK, "shark-range-two turn-not-kept first-fish-unscored"),
    ],
)
def test_crashes_families_rare_partners_and_triples_are_named(problem, ids):
    assert benchmark.misread(problem, members(problem, ids)).grade == "exact"


@pytest.mark.slow
@pytest.mark.parametrize(("problem", "size"), [(REPLICATION, 1), (TEEN_SHARK, 1), (TEEN_SHARK, 2)])
def test_a_seeded_sample_is_named(problem, size):
    assert benchmark.misread(problem, Random(size).sample(problem.misreadings.listed, size)).grade == "exact"


@pytest.mark.slow
def test_the_last_misreadings_are_tried_though_only_the_heaviest_cases_show_them():
    [problem] = adult_shark.PROBLEMS
    program = program_with(problem, "stops-at-999")
    assert benchmark.diagnosed(problem, program, seed=671237)[0].misreadings == ("stops-at-999",)


@pytest.mark.slow
def test_a_misreading_that_another_hides_is_not_named():
    program = program_with(TEEN_SHARK, "shark-range-one shark-range-two")
    diagnosis, _ = run(TEEN_SHARK, program, witness(TEEN_SHARK, "shark-range-one"))
    assert diagnosis.misreadings == ("shark-range-one",)


@pytest.mark.slow
def test_explanations_that_cannot_be_told_apart_are_both_given():
    catalogue = TEEN_SHARK.misreadings
    twin = replace(catalogue.named("shark-greedy"), id="twin")
    problem = replace(TEEN_SHARK, misreadings=replace(catalogue, written=[*catalogue.written, twin]))
    diagnosis, _ = run(problem, program_with(problem, "twin"), witness(problem, "shark-greedy"))
    assert diagnosis.misreadings == ("shark-greedy",)
    assert [[part.id for part in rival] for rival in diagnosis.rivals] == [["twin"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "slip", "hint", "near_misses"),
    [
        (
            REPLICATION,
            "ties-take-last, and room for 100 of a kind",
            "Last of the tied routes wins",
            ["ties-take-last"],
        ),
        (
            TEEN_SHARK,
            "like shark-range-two for 4 meals",
            "crosses the whole grid in one move",
            ["shark-range-two"],
        ),
        (TEEN_SHARK, "prints the first fish", "too low", []),
    ],
)
def test_a_fault_in_no_catalogue_gets_no_name_and_only_true_hints(problem, slip, hint, near_misses):
    diagnosis, _, _ = benchmark.diagnosed(problem, slips(problem)[slip])
    assert (diagnosis.misreadings, diagnosis.explanations, diagnosis.agrees_on) == ((), (), 0)
    assert any(hint in one for one in diagnosis.hints)
    titles = [f'"{problem.misreadings.named(id).title}".' for id in near_misses]
    assert re.findall("as they would be with (.*)", "\n".join(diagnosis.hints)) == titles


@pytest.mark.slow
def test_a_slow_program_gets_a_hint_in_place_of_a_name_and_the_same_one_each_time():
    again = partial(run, TEEN_SHARK, program_with(TEEN_SHARK, "turns-clockwise"), patience=60)
    diagnosis, asked = again(witness(TEEN_SHARK, "turns-clockwise"))
    assert diagnosis.misreadings == ()
    assert "Fish turn clockwise" in diagnosis.hints[0]
    assert "took too long" in diagnosis.hints[2]
    assert again(witness(TEEN_SHARK, "turns-clockwise")) == (diagnosis, asked)


def test_a_hang_is_put_down_to_a_trapped_fish_only_in_the_round_where_one_is_first_trapped():
    trapped = witness(REPLICATION, "trapped-fish-never-stop")
    assert "Hangs or crashes on a trapped fish" in diagnose_hang(REPLICATION, trapped).hints[0]
    case = BOJ.parse(trapped.input)
    for rounds in (case.rounds - 1, case.rounds + 1):
        [other] = REPLICATION.search.cases([BOJ.write(case._replace(rounds=rounds))])
        assert diagnose_hang(REPLICATION, other) is None


@pytest.mark.parametrize("patience", [-1, 1000])
def test_nothing_is_said_of_a_program_that_does_not_fail_again(patience):
    right = partial(answer, REPLICATION)
    assert run(REPLICATION, right, witness(REPLICATION, "shark-greedy"), patience)[0] is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "teen_shark/plus_i.py",
        pytest.param("teen_shark/minus_one.js", marks=pytest.mark.needs("node")),
        pytest.param("replication/plus_one.c", marks=pytest.mark.needs("gcc")),
    ],
)
def test_a_separately_written_program_is_named_by_the_checker(name):
    [program] = [one for one in planted.wrong_programs() if one.name == name]
    assert benchmark.checked(program).grade == "exact"


@pytest.mark.slow
def test_a_planted_fault_is_named_by_the_checker():
    fault = next(
        one for one in planted.planted_faults() if one.misreading and one.program.problem is TEEN_SHARK
    )
    assert benchmark.checked_fault(fault).grade == "exact"
