"""Building and running tiny programs. Most of them add the two numbers of `CASE`."""

import re
from functools import partial
from pathlib import Path
from textwrap import dedent

import pytest

from sharkcheck.building.adapting import fewest_changes
from sharkcheck.building.build import CompileError, build
from sharkcheck.home import cache_folder
from sharkcheck.running.program import Limits
from sharkcheck.running.runners import run_once
from sharkcheck.source.reading import Source

CASE = "20 22\n"
LIMITS = Limits(seconds=30, memory_mb=2048)


def source_of(name, text):
    """The first line of an indented block is line 1."""
    return Source(Path(name), dedent(text).removeprefix("\n"))


def built_from(name, text, language=None):
    return adapted(source_of(name, text), language)


def adapted(source, language=None):
    """The build that a check would use, if the problem were to add two numbers."""
    built = fewest_changes(partial(build, source, language), [[(CASE, "42"), ("1 2\n", "3")]])
    assert str(cache_folder()) not in repr(built.notes + built.likely_causes)
    return built


def run_of(built):
    return run_once(built.program, CASE, LIMITS)


def assert_adds(built):
    run = run_of(built)
    assert (run.ending, run.output.split()) == ("finished", ["42"]), run.errors


def notes_of_adder(name, text):
    """Check that the program adds, and return its notes."""
    built = built_from(name, text)
    assert_adds(built)
    return built.notes


def assert_notes(notes, *expected):
    """There is one note for each (line, words), and no other."""
    found = sorted((int(re.search(r"(?i)line (\d+)", note)[1]), note) for note in notes)
    assert [line for line, _note in found] == [line for line, _words in expected], notes
    for line, words in expected:
        assert any(at == line and words in note for at, note in found), notes


def rejection_of(name, text):
    with pytest.raises(CompileError) as raised:
        build(source_of(name, text))
    assert str(cache_folder()) not in repr(raised.value.args)
    return raised.value
