"""Which cases a check runs. The solutions here are functions, so that they can say what they were given."""

import pytest

import sharkcheck
from properties.replication import REPLICATION
from sharkcheck import home
from sharkcheck.cases import corpora
from sharkcheck.problem import corpus


def inputs_given(problem="23290", **options):
    given = []

    def solution(text):
        given.append(text)
        return sharkcheck.solve(problem, text)

    report = sharkcheck.check(solution, problem, **options)
    assert (report.verdict, report.cases) == ("passed", len(set(given)))
    return given


@pytest.mark.slow
@pytest.mark.parametrize("problem", ["23290", "19236"])
def test_a_seed_gives_the_same_distinct_cases(problem):
    given = inputs_given(problem, cases=120, seed=1)
    assert len(set(given)) == len(given) == 120
    assert given == inputs_given(problem, cases=120, seed=1)
    assert given != inputs_given(problem, cases=120, seed=2)


@pytest.mark.slow
@pytest.mark.parametrize("budget", [{"cases": 300}, {"time": 0.05}])
def test_the_corpus_comes_first_and_the_largest_cases_are_reached(budget):
    given = inputs_given(seed=1, **budget)
    assert given[0] in [case.input for case in corpora.load(REPLICATION, REPLICATION.corpus)[0]]
    assert sharkcheck.solve(23290, given[0]) < 10
    assert max(sharkcheck.solve(23290, text) for text in given) == 1_000_000


@pytest.mark.slow
def test_codetree_cases_are_within_its_limits():
    rounds = [int(text.split()[1]) for text in inputs_given("팩맨", cases=300, seed=1)]
    assert max(rounds) == 25


def test_only_the_inputs_named_are_searched(tmp_path):
    (tmp_path / "a.in").write_bytes("1 2  2 2 2\r\n4 2".encode("utf-16"))
    (tmp_path / "again.in").write_text("1 2 2 2 2 4 2")
    (tmp_path / "a.out").write_text("2")
    (tmp_path / "other.txt").write_text("1 1 1 1 1 1 1")
    assert inputs_given(inputs=[tmp_path, tmp_path / "other.txt"]) == [
        "1 2\n2 2 2\n4 2\n",
        "1 1\n1 1 1\n1 1\n",
    ]


@pytest.mark.slow
def test_exhaustive_means_one_fish():
    assert {text.split()[0] for text in inputs_given(exhaustive=True, cases=200)} == {"1"}
    with pytest.raises(ValueError, match="--exhaustive is not for 19236"):
        sharkcheck.check(str, 19236, exhaustive=True)


@pytest.mark.slow
def test_a_search_that_is_cut_short_says_so():
    report = sharkcheck.check(lambda text: sharkcheck.solve(23290, text), 23290, exhaustive=True, time=0.01)
    assert report.notes == ("The time ran out before all the inputs had been tried.",)


def test_a_counterexample_is_minimal_and_kept_and_tried_first(no_diagnosis):
    given = []

    def solution(text):
        given.append(text)
        fish, rounds = map(int, text.split()[:2])
        return sharkcheck.solve(23290, text) + 1000 * (fish >= 3 and rounds >= 4)

    report = sharkcheck.check(solution, 23290, seed=1)
    example = report.counterexample
    assert (report.verdict, example.input) == ("wrong-answer", "3 4\n1 1 1\n1 1 1\n1 1 1\n1 1\n")
    assert int(example.expected) == int(example.got) - 1000 == REPLICATION.solve(example.input)
    [entry] = corpus.load(home.corpus_folder() / "replication")[0].values()
    assert (entry.input, entry.answer) == (example.input, example.expected)
    assert inputs_given(cases=1) == [example.input]


def test_a_damaged_corpus_file_is_named_and_the_check_goes_on():
    folder = home.corpus_folder() / "replication"
    folder.mkdir(parents=True)
    (folder / "mine.toml").write_text("format = ")
    report = sharkcheck.check(lambda text: sharkcheck.solve(23290, text), 23290, cases=3)
    assert report.passed
    assert "mine.toml is damaged" in report.notes[0]


def test_what_was_reached_is_reported():
    report = sharkcheck.check(
        lambda text: sharkcheck.solve(23290, text), 23290, cases=30, seed=1, reached=True
    )
    assert report.reached.keys() == {*REPLICATION.search.events, *REPLICATION.search.quantities}
    assert any(report.reached.values())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"problem": "1000"}, "no problem called '1000'"),
        ({"cases": 0}, "--cases must be above 0"),
        ({"time": float("nan")}, "--time must be above 0"),
        ({"language": "cobol"}, "no language called 'cobol'"),
        ({"problem": 23290, "inputs": "nowhere.in"}, "Cannot read nowhere.in"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        sharkcheck.check(str, **options)


@pytest.mark.slow
def test_another_solutions_failure_does_not_change_a_seeds_cases(no_diagnosis):
    def another(text):
        return sharkcheck.solve(23290, text) + (text.startswith("7 ") and "3" in text)

    before = inputs_given(cases=30, seed=1)
    example = sharkcheck.check(another, 23290, seed=1).counterexample.input
    assert example not in before
    assert inputs_given(cases=30, seed=1) == before
    assert inputs_given(cases=1) == [example]
