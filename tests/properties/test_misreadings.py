import re
from itertools import combinations, islice, permutations, tee
from random import Random

import pytest

from benchmarks import misreadings as benchmark
from benchmarks.built_in import CODECS
from oracles.replication import rules as replication
from oracles.teen_shark import rules as teen_shark
from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.cases import answers, corpora, traces
from sharkcheck.problem import corpus
from sharkcheck.problem.discovery import originals
from sharkcheck.problem.search import mixed

PROBLEMS = (REPLICATION, TEEN_SHARK)
KNOWN = benchmark.known_witnesses()
each_known = pytest.mark.parametrize("known", KNOWN, ids=lambda known: f"{known.problem.id}-{known.id}")
each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.id)


def misread(problem, ids):
    return [problem.misreadings.named(id) for id in ids.split()]


def answer(problem, ids, text):
    return problem.misreadings.answer(misread(problem, ids), text.replace("/", "\n"))


def small_cases(problem, count):
    rng = Random(0)
    return [problem.misreadings.probes.small(rng) for _ in range(count)]


@each_known
def test_a_known_misreading_has_its_witness_and_its_samples(known):
    problem, members = known.problem, misread(known.problem, known.id)
    assert answers.answer(problem, known.input) == known.right
    assert problem.misreadings.answer(members, known.input) == known.wrong
    shown = [benchmark.exposing(problem, members, [sample]) for sample in benchmark.samples(problem)]
    assert sum(map(bool, shown)) == known.samples


@each_problem
def test_the_corpus_has_a_witness_for_every_listed_misreading(problem):
    witnesses = corpora.witnesses(problem)
    assert witnesses.keys() == {misreading.id for misreading in problem.misreadings.listed}
    for id, case in witnesses.items():
        assert problem.misreadings.answer(misread(problem, id), case) != answers.answer(problem, case), id
    for known in KNOWN:
        if known.problem is problem:
            assert benchmark.bulk(problem, witnesses[known.id]) <= benchmark.bulk(problem, known.input), (
                known.id
            )


@each_problem
def test_the_search_alone_finds_every_listed_misreading(problem):
    listed = problem.misreadings.listed
    streams = tee(islice(mixed(problem.search, benchmark.SEED), benchmark.BUDGET), len(listed))
    for misreading, cases in zip(listed, streams, strict=True):
        assert benchmark.exposing(problem, [misreading], cases), misreading.id


def test_the_benchmark_saves_witnesses_as_the_corpus_has_them(tmp_path):
    witnesses = corpora.witnesses(TEEN_SHARK)
    caught = [
        benchmark.Caught(one, 1, *TEEN_SHARK.search.cases([witnesses[one.id]]))
        for one in TEEN_SHARK.misreadings.listed
    ]
    benchmark.save(TEEN_SHARK, caught[::-1], tmp_path)
    benchmark.save(TEEN_SHARK, caught, tmp_path)
    shipped = {path.name: corpus.read(path) for path in TEEN_SHARK.corpus.glob("misreading-*")}
    assert {path.name: corpus.read(path) for path in tmp_path.iterdir()} == shipped


def test_the_table_in_the_docs_is_up_to_date():
    rows = re.findall(
        r"^\| `([\w-]+)` \| (.*?) \| \d", benchmark.PAGE.read_text(encoding="utf-8"), re.MULTILINE
    )
    listed = [misreading for problem in originals() for misreading in problem.misreadings.listed]
    assert rows == [(one.id, f"{one.title} | {one.does}".replace("<", "&lt;")) for one in listed]


@each_problem
def test_with_no_misreading_the_run_is_the_oracles(problem):
    for case in small_cases(problem, 10):
        assert problem.misreadings.trace((), case) == list(problem.trace(case))
        assert problem.misreadings.answer((), case) == answers.answer(problem, case)


@pytest.mark.slow
@each_problem
def test_any_two_compose(problem):
    catalogue, cases, rng = problem.misreadings, small_cases(problem, 20), Random(0)
    for pair in combinations(catalogue.written, 2):
        assert isinstance(catalogue.answer(pair, rng.choice(cases)), str | None)


@each_problem
def test_any_wrong_answer_diverges_from_the_right_run_and_can_be_drawn(problem):
    catalogue, rng = problem.misreadings, Random(0)
    for case in small_cases(problem, 60):
        members = [*rng.sample(catalogue.written, 2), rng.choice(catalogue.members)]
        got = catalogue.answer(members, case)
        diverged = catalogue.divergence(catalogue.trace((), case), catalogue.trace(members, case), got)
        if got != catalogue.answer((), case):
            assert str(diverged.sentence).endswith(".")
            assert traces.picture(problem, diverged.misread).grids


@each_problem
def test_the_right_run_diverges_nowhere(problem):
    [case] = small_cases(problem, 1)
    trace = problem.misreadings.trace((), case)
    assert problem.misreadings.divergence(trace, trace, answers.answer(problem, case)) is None


@pytest.mark.slow
@each_problem
def test_no_two_ids_have_the_same_answers(problem):
    catalogue, rng = problem.misreadings, Random(0)
    cases = [
        *dict.fromkeys(corpora.witnesses(problem).values()),
        *(catalogue.probes.full(rng) for _ in range(100)),
    ]
    alike = [[one for one in catalogue.members if "16" not in one.id]]  # those need large cases
    for case in cases:
        groups = {}
        for nth, group in enumerate(alike):
            for one in group:
                groups.setdefault((nth, catalogue.answer([one], case)), []).append(one)
        alike = [group for group in groups.values() if len({one.id for one in group}) > 1]
    assert alike == []


def test_two_misreadings_of_one_step_both_act_in_either_order():
    for ids in permutations(["revisit-forbidden", "start-forbidden"]):
        rules = REPLICATION.misreadings.rules(misread(REPLICATION, " ".join(ids))).routing
        routes = rules.routes((1, 1), rules.strides())
        assert len(routes) == 10
        assert all(len({(1, 1), *route}) == 4 for route in routes)


def test_two_things_that_are_not_undone_both_leak():
    [case] = [known.input for known in KNOWN if known.id == "branches-share-headings"]
    sets = ("branches-share-headings", "score-not-undone", "branches-share-headings score-not-undone")
    assert len({TEEN_SHARK.misreadings.answer(misread(TEEN_SHARK, ids), case) for ids in sets}) == 3


def test_every_order_of_ties_is_there_once():
    ids = {one.id for one in REPLICATION.misreadings.members if one.id.startswith("ties-")} - {
        "ties-by-last-step"
    }
    assert len(ids) == 23
    assert {"ties-take-last", "ties-clockwise", "ties-left-up-right-down"} <= ids
    assert not {"ties-right-down-left-up", "ties-up-right-down-left", "ties-up-left-down-right"} & ids


def test_the_other_problems_table_is_the_other_problems():
    for problem, other in ((REPLICATION, teen_shark), (TEEN_SHARK, replication)):
        swimming = problem.misreadings.rules(misread(problem, "other-problems-table")).swimming
        assert {heading: swimming.offset(heading) for heading in range(1, 9)} == other.AHEAD


@pytest.mark.parametrize(
    ("id", "wrong"),
    [("answer-wraps-uint16", 50416), ("answer-wraps-int16", -15120), ("answer-wraps-uint8", 240)],
)
def test_a_narrow_answer_wraps(id, wrong):
    assert answer(REPLICATION, id, "5 26/4 3 5/1 3 5/2 4 2/2 1 6/3 4 4/4 2") == str(wrong)  # of 640,240


def test_a_crash_has_no_answer_and_a_trace_that_stops():
    case = "1 1\n1 1 1\n1 4\n"
    members = misread(REPLICATION, "crashes-without-catch")
    assert REPLICATION.misreadings.answer(members, case) is None
    assert [step.phase for step in REPLICATION.misreadings.trace(members, case)] == ["start", "cast", "swim"]


@pytest.mark.parametrize(
    ("problem", "id", "when", "sentence"),
    [
        (
            REPLICATION,
            "turns-clockwise",
            (1, "swim"),
            "A fish is at (1, 2), heading right; by the rules it is at (2, 1), heading down.",
        ),
        (
            REPLICATION,
            "stays-without-catch",
            (1, "hunt"),
            "The shark takes no route; by the rules it goes through (1, 3), (1, 2), (1, 1).",
        ),
        (TEEN_SHARK, "first-fish-unscored", (1, "hunt"), "The score is 0; by the rules it is 1."),
        (
            TEEN_SHARK,
            "shark-range-two",
            (1, "swim"),
            "The shark never tries the fish at (0, 3); by the rules it may eat it.",
        ),
    ],
)
def test_the_divergence_says_where_and_what(problem, id, when, sentence):
    [case] = [known.input for known in KNOWN if (known.problem, known.id) == (problem, id)]
    catalogue, members = problem.misreadings, misread(problem, id)
    diverged = catalogue.divergence(
        catalogue.trace((), case), catalogue.trace(members, case), catalogue.answer(members, case)
    )
    assert (diverged.right[:2], str(diverged.sentence)) == (when, sentence)


@pytest.mark.parametrize("problem", CODECS, ids=lambda problem: problem.id)
def test_probes_keep_to_each_judges_limits(problem):
    probes, rng = problem.misreadings.probes, Random(0)
    for draw in filter(None, (probes.small, probes.full, probes.large)):
        for case in (draw(rng) for _ in range(5)):
            assert answers.is_legal(problem, case)
            varied = probes.vary(rng, case)
            assert CODECS[problem].checked(varied) == CODECS[problem].parse(varied)
