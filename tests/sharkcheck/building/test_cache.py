import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from sharkcheck.building import cache
from sharkcheck.errors import CannotCheck
from tests.sharkcheck.building.trying import assert_adds, built_from

ADAPTED = 'int main() { bool no = false; printf("%d", 42 + no); }'


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHARKCHECK_HOME", str(tmp_path / "내 캐시"))


@pytest.mark.needs("gcc")
def test_a_second_build_starts_no_process_and_says_the_same(monkeypatch):
    first = built_from("a.c", ADAPTED)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", None)
        second = built_from("another name.c", ADAPTED)
    assert (second.program, second.notes) == (first.program, first.notes)
    assert first.notes
    assert_adds(second)


def test_the_files_and_the_settings_are_the_key():
    folders = [cache.folder_with({"a": text}, flags) for text in "xy" for flags in ("-O1", "-O2")]
    assert len(set(folders)) == 4
    assert cache.folder_with({"a": "x"}, "-O1") == folders[0]


def test_those_who_build_at_once_all_get_one_whole_folder():
    together = Barrier(4)

    def finish(folder):
        together.wait(timeout=60)
        (folder / "made").touch()

    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(lambda _: cache.folder_with({"a": "x"}, None, finish), range(4)))
    assert (folder / "made").exists()
    assert list(folder.parent.iterdir()) == [folder]


def test_an_interrupted_build_leaves_nothing():
    def interrupt(folder):
        raise KeyboardInterrupt

    kept = cache.folder_with({"a": "x"})
    with pytest.raises(KeyboardInterrupt):
        cache.folder_with({"a": "y"}, None, interrupt)
    assert list(kept.parent.iterdir()) == [kept]


def test_a_build_that_has_lost_a_file_is_made_again():
    (cache.folder_with({"a": "x"}) / "a").unlink()
    assert (cache.folder_with({"a": "x"}) / "a").read_text(encoding="utf-8") == "x"


def test_the_least_recently_used_go_but_none_that_may_be_running(monkeypatch):
    monkeypatch.setattr(cache, "KEPT_BUILDS", 2)
    folders = [cache.folder_with({"a": text}) for text in "wxyz"]
    assert all(folder.exists() for folder in folders)
    for age, folder in enumerate(folders):
        os.utime(folder, (age, age))
    cache.folder_with({"a": "w"})
    cache.folder_with({"a": "new"})
    assert [folder.exists() for folder in folders] == [True, False, False, False]


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "내 캐시").touch()
    with pytest.raises(CannotCheck, match="SHARKCHECK_HOME"):
        built_from("a.py", "print(1)")
