"""Whatever the user's folders are called, toolchains get paths that they can use."""

import os
import shutil
import sys
import tempfile
from contextlib import closing

import pytest

from sharkcheck import home
from sharkcheck.building.languages import GO, JAVA, LANGUAGES
from sharkcheck.running.runners import cold, warm
from tests.sharkcheck.building.trying import LIMITS, built_from

UNSPELLABLE = [
    f"a{os.pathsep}b",
    pytest.param(
        "홍길동".encode("euc-kr").decode(errors="surrogateescape"),
        marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes any bytes for a name"),
        id="euc-kr",
    ),
]


@pytest.fixture
def move_in(tmp_path, monkeypatch):
    """Put the cache and the temporary folder in a folder with this name."""

    def move(name):
        folder = tmp_path / name
        folder.mkdir()
        monkeypatch.setenv("SHARKCHECK_HOME", str(folder))
        monkeypatch.setattr(tempfile, "tempdir", str(folder))
        return folder

    yield move
    shutil.rmtree(home.cache_folder())


def assert_says_hello(language):
    program = built_from("a", language.hello, language).program
    for runner in filter(None, (cold(program), warm(program))):
        with closing(runner):
            (run,) = runner.run([""], LIMITS)
        assert (run.ending, run.output.split()) == ("finished", ["1"]), run.errors


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(language, id=language.id, marks=pytest.mark.needs(*language.tool.commands[:1]))
        for language in LANGUAGES
        if language is not GO  # which would compile its library again for the new cache
    ],
)
def test_a_korean_folder_with_a_space_is_no_obstacle(move_in, monkeypatch, language):
    monkeypatch.setenv("LC_ALL", "C")
    move_in("홍 길동")
    assert_says_hello(language)


@pytest.mark.needs("javac")
@pytest.mark.parametrize("name", UNSPELLABLE)
def test_a_private_folder_stands_in_for_one_that_java_cannot_use(move_in, name):
    folder = move_in(name)
    cache = home.cache_folder()
    assert_says_hello(JAVA)
    assert home.cache_folder() == cache
    assert os.name == "nt" or cache.stat().st_mode & 0o077 == 0
    assert home.corpus_folder().parent == folder


def test_a_plain_folder_is_used_as_it_is(tmp_path, monkeypatch):
    folder = home.new_scratch_folder()
    monkeypatch.setenv("SHARKCHECK_HOME", str(folder / "other" / ".."))
    (folder / "other").mkdir()
    assert home.cache_folder() == folder / "cache"
    shutil.rmtree(folder)
