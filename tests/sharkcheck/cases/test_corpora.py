import tomllib

import pytest

import sharkcheck
from sharkcheck import home
from sharkcheck.cases import corpora
from sharkcheck.problem import corpus
from sharkcheck.problem.discovery import named
from tests.sharkcheck.cases.problems import spread, spread_file


def first_input(problem, name="solution", **options):
    tried = []

    def solution(text):
        tried.append(text)
        return spread(text)

    solution.__name__ = name
    sharkcheck.check(solution, problem, cases=1, **options)
    return tried[0]


def fail_on(problem, text, tmp_path):
    def solution(given):
        return spread(given) + (given == text)

    (tmp_path / "case.in").write_text(text)
    assert sharkcheck.check(solution, problem, inputs=tmp_path / "case.in").counterexample.input == text


@pytest.mark.parametrize(
    ("answer", "version"),
    [("7", 1), ("-1", 1), ("007", 2), ("9" * 30, 2), ("", 2), ("예\n아니오", 2), ("a\r\nb", 2)],
)
def test_an_answer_is_stored_whole_in_the_oldest_format_that_holds_it(tmp_path, answer, version):
    entry = corpus.Entry('\n"""\\\n', answer, "why", "found", ("an-id",), "/a/Main.java", "0f")
    path, _is_new = corpus.add(tmp_path, entry)
    assert corpus.read(path) == entry
    assert tomllib.loads(path.read_text(encoding="utf-8"))["format"] == version


@pytest.mark.slow
def test_a_found_case_is_tried_first_until_the_problems_file_changes(tmp_path):
    fail_on(spread_file(tmp_path), "2\n98 77\n", tmp_path)
    assert first_input(spread_file(tmp_path)) == "2\n98 77\n"
    assert first_input(spread_file(tmp_path, ("1, 99", "1, 9"))) != "2\n98 77\n"


@pytest.mark.slow
def test_with_a_validator_it_is_tried_for_as_long_as_it_is_legal(tmp_path):
    def allowing(most):
        tier = f"solve=solve, validate=lambda text: max(map(int, text.split()[1:])) <= {most})"
        return spread_file(tmp_path, ("1, 99", f"1, {most}"), ("solve=solve)", tier))

    fail_on(allowing(99), "2\n98 77\n", tmp_path)
    assert first_input(allowing(98)) == "2\n98 77\n"
    assert first_input(allowing(97)) != "2\n98 77\n"


@pytest.mark.slow
def test_a_users_problem_never_shares_a_folder_with_a_built_in_one(tmp_path):
    fail_on(spread_file(tmp_path, ('"spread"', '"replication"')), "2\n98 77\n", tmp_path)
    assert [folder.name for folder in home.corpus_folder().iterdir()] == ["problem-replication"]
    assert corpora.own_folder(named("pacman")).name == "replication"


@pytest.mark.slow
def test_a_solutions_history_follows_its_path_and_not_its_name(tmp_path, monkeypatch):
    problem, paths = spread_file(tmp_path), [tmp_path / student / "main.py" for student in ("a", "b")]
    for path in paths:
        path.parent.mkdir()
        path.write_text("_, *a = map(int, open(0).read().split()); print(max(a) - min(a) + (a == [98, 77]))")
    (tmp_path / "case.in").write_text("2\n98 77\n")
    assert not sharkcheck.check(paths[0], problem, inputs=tmp_path / "case.in").passed
    monkeypatch.chdir(tmp_path / "a")
    assert not sharkcheck.check("main.py", problem, cases=1, seed=1).passed
    assert sharkcheck.check(paths[1], problem, cases=1, seed=1).passed


def test_a_witness_is_found_by_its_field_whatever_the_sentence_says(tmp_path):
    corpus.add(tmp_path, corpus.Entry("1\n5\n", "0", "Reworded.", "misreading", exposes=("one", "other")))
    problem = sharkcheck.Problem("p", None, spread, corpus=tmp_path)
    assert corpora.witnesses(problem) == {"one": "1\n5\n", "other": "1\n5\n"}
