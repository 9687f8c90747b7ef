import pytest
from hypothesis import strategies as st

from properties.replication import REPLICATION
from sharkcheck import Problem, home
from sharkcheck.problem.record import PROJECT
from sharkcheck.suite.storing import Failure, Store, folder_for, snapshot

GAME = Problem("game", st.just(""), len)


def failure(size, cause="one"):
    return Failure("game", cause, "why", "", f"input {size}\n", "1", [size])


def stored():
    return [text.strip() for text in sorted(snapshot(GAME).inputs(found=True))]


def run(*failures):
    store, known = Store(), snapshot(GAME)
    for each in failures:
        store.add(GAME, each, known)
    return list(store.notes.values())


@pytest.mark.parametrize("sizes", [(3, 2, 1), (1, 2, 3), (2, 1, 1, 3)], ids=str)
def test_the_smallest_input_of_a_cause_is_kept(sizes):
    run(*map(failure, sizes))
    assert stored() == ["input 1"]
    assert len(list(folder_for(GAME).iterdir())) == 1


def test_a_file_stays_while_another_cause_needs_it():
    run(failure(2), failure(2, "two"), failure(1))
    assert stored() == ["input 1", "input 2"]


def test_a_file_of_an_earlier_run_is_never_removed():
    run(failure(2))
    run(failure(2), failure(1))
    assert stored() == ["input 1", "input 2"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_cause_that_fails_a_stored_input_gets_no_other(order):
    run(failure(5))
    [note] = run(*[failure(1), failure(5)._replace(rank=[0])][::order])
    assert note.startswith("Already stored")
    assert stored() == ["input 5"]


@pytest.mark.parametrize("text", ["not = toml = at all", "format = 99"])
def test_a_bad_file_in_the_way_is_named_and_left_alone(text):
    run(failure(1))
    [path] = folder_for(GAME).iterdir()
    path.write_text(text, encoding="utf-8")
    [note] = run(failure(1))
    assert path.name in note and "not stored" in note
    assert path.read_text(encoding="utf-8") == text


def test_only_a_run_in_the_checkout_writes_to_its_corpus(monkeypatch, tmp_path):
    monkeypatch.chdir(PROJECT)
    assert folder_for(REPLICATION) == REPLICATION.corpus
    assert folder_for(GAME).is_relative_to(home.corpus_folder())
    monkeypatch.chdir(tmp_path)
    assert folder_for(REPLICATION).is_relative_to(home.corpus_folder())
