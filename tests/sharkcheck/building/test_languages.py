import os
import shutil
from pathlib import Path

import pytest

from sharkcheck.building import doctor, toolchain
from sharkcheck.building.languages import GO, JAVASCRIPT, LANGUAGES, C, language_of
from sharkcheck.errors import CannotCheck
from sharkcheck.problem.discovery import named
from tests import abilities
from tests.sharkcheck.building.trying import assert_adds, built_from

posix = pytest.mark.skipif(os.name != "posix", reason="needs executable scripts")


def put_on_path(monkeypatch, script, text):
    script.parent.mkdir(parents=True)
    script.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(script.parent))


def test_the_judges_limits():
    limits = {
        language.id: (*language.limits(named("23290"))[:2], *language.limits(named("19236"))[:2])
        for language in LANGUAGES
    }
    assert limits == {
        "python": (8, 2080, 1, 1056),
        "pypy": (8, 2176, 1, 1152),
        "c": (2, 1024, 1, 512),
        "cpp": (2, 1024, 1, 512),
        "java": (5, 2064, 1, 1040),
        "javascript": (8, 2048, 1, 1024),
        "rust": (2, 1040, 1, 528),
        "go": (4, 1536, 1, 1024),
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("19236. 청소년 상어.cc", "cpp"),
        ("A.PY", "python"),
        ("Main.java.txt", "java"),
        ("input.txt", None),
        ("a.py.bak", None),
        ("java", None),
    ],
)
def test_suffixes(name, expected):
    assert getattr(language_of(Path(name)), "id", None) == expected


def test_an_unknown_suffix_is_refused():
    with pytest.raises(CannotCheck, match="--cmd"):
        built_from("a.swift", "print(1)")


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(language, id=language.id, marks=pytest.mark.needs(*language.tool.commands[:1]))
        for language in LANGUAGES
    ],
)
def test_the_doctor_finds_that_it_works(language):
    found = doctor.examine(language)
    if language.recipe == "c" and not abilities.sanitizes():
        assert "AddressSanitizer" in found.advice
    else:
        assert found.advice == ""
    assert found.version[0].isdigit()


def test_what_is_missing_comes_with_the_way_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    python, *others = doctor.toolchains()
    assert python.version
    assert all(other.version is None and "To get it" in other.advice for other in others)
    with pytest.raises(CannotCheck, match=r"Go needs go.*install"):
        built_from("a.go", GO.hello)


@posix
@pytest.mark.parametrize(
    "complaint", ["cannot execute cc1", "main.c:1:9: fatal error: stdio.h: No such file"]
)
def test_a_broken_compiler_is_not_the_solutions_fault(tmp_path, monkeypatch, complaint):
    broken = f"[ $1 = --version ] && echo gcc 9.1.0 || {{ echo {complaint} >&2; exit 1; }}"
    put_on_path(monkeypatch, tmp_path / "bin/gcc", broken)
    with pytest.raises(CannotCheck, match=f"does not work here: .*{complaint[-12:]}"):
        built_from("a.c", C.hello)
    assert doctor.examine(C).version is None


@posix
@pytest.mark.needs("node")
def test_the_program_behind_a_shim_is_the_one_that_runs(tmp_path, monkeypatch):
    node = Path(shutil.which("node"))
    real = toolchain.require(JAVASCRIPT).program
    put_on_path(monkeypatch, tmp_path / ".volta/bin/node", f'PATH={os.environ["PATH"]!r} exec "{node}" "$@"')
    built = built_from("a.js", "console.log(42)")
    assert built.program.launcher[0] == str(real)
    assert_adds(built)


def test_a_toolchain_never_shows_the_home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert toolchain.installation_of(tmp_path / ".nvm/v20/bin/node") == (tmp_path / ".nvm/v20",)
    assert toolchain.installation_of(tmp_path / ".local/bin/node") == (tmp_path / ".local/bin",)
    assert toolchain.installation_of(tmp_path / "bin/node") == (tmp_path / "bin",)
    assert toolchain.installation_of(tmp_path / "node") == (tmp_path / "node",)
