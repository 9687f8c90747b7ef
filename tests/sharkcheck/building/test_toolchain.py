"""Choosing a toolchain, and telling its faults from the solution's."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from sharkcheck import cli
from sharkcheck.building import doctor, toolchain
from sharkcheck.building.languages import CPP, GO, JAVA, JAVASCRIPT, RUST, C
from sharkcheck.errors import CannotCheck
from tests.sharkcheck.building.trying import assert_adds, built_from, rejection_of
from tests.sharkcheck.running.programs import sandboxed

posix = pytest.mark.skipif(os.name != "posix", reason="needs executable scripts")

PRINTS_MARK = '#include <stdio.h>\nint main(void) { printf("%d", MARK); }'
BUILD_UNDER_A_LIMIT = """
import resource, sys
from sharkcheck.building import languages
from sharkcheck.errors import CannotCheck
from tests.sharkcheck.building.trying import built_from
language = getattr(languages, sys.argv[1])
resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[2]) << 10, resource.RLIM_INFINITY))
try:
    built_from("a", language.hello + "// limited", language)
except CannotCheck as error:
    print(error)
"""


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)
    return path


@pytest.mark.parametrize(
    ("name", "variable", "value"),
    [
        pytest.param(name, variable, value, marks=pytest.mark.needs(value.removeprefix("ccache ").split()[0]))
        for name, variable, value in [
            ("a.c", "CC", "gcc -DMARK=42"),
            ("a.cpp", "CXX", 'ccache g++ "-DMARK=6 * 7"'),
            ("a.cpp", "CXX", "clang++ -DMARK=42"),
        ]
    ],
)
def test_a_variable_chooses_the_compiler_and_its_flags(monkeypatch, name, variable, value):
    monkeypatch.setenv(variable, value)
    assert_adds(built_from(name, PRINTS_MARK))
    monkeypatch.setenv(variable, value.replace("MARK", "OTHER"))
    assert "MARK" in rejection_of(name, PRINTS_MARK).faults[0].message


@posix
@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    "spelling", ["{}", '"{}"', "{} -w", "'{}' -w", "./내 도구/my cc", "~/내\\ 도구/my\\ cc"]
)
def test_a_path_with_spaces_may_be_quoted_or_not(tmp_path, monkeypatch, spelling):
    wrapper = script(tmp_path / "내 도구/my cc", 'exec gcc -DMARK=42 "$@"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CC", spelling.format(wrapper))
    assert_adds(built_from("a.c", PRINTS_MARK))


@sandboxed
@pytest.mark.needs("gcc")
def test_a_folder_that_a_flag_names_can_be_seen(tmp_path, monkeypatch):
    (tmp_path / "mark.h").write_text("#define MARK 42", encoding="utf-8")
    monkeypatch.setenv("CC", f'gcc "-I{tmp_path}" -include mark.h')
    assert_adds(built_from("a.c", PRINTS_MARK))


@pytest.mark.needs("javac")
def test_java_home_comes_before_path(tmp_path, monkeypatch):
    real = toolchain.require(JAVA).program
    other = script(tmp_path / "bin/javac", "echo javac 1.2.3")
    monkeypatch.setenv("PATH", str(other.parent))
    monkeypatch.setenv("JAVA_HOME", f'"{real.parents[1]}"')
    assert toolchain.require(JAVA).program == real


@pytest.mark.parametrize(
    ("language", "variable", "value"),
    [
        (C, "CC", "no-such-cc"),
        (C, "CC", "ccache"),
        (CPP, "CXX", '"g++'),
        (CPP, "CXX", "ccache no-such-c++ -O2"),
        (CPP, "CXX", "g++ --no-such-flag"),
        (CPP, "CXX", "gcc"),
        (CPP, "CXX", "g++ -nostdinc++"),
        (C, "CC", f'"{sys.executable}"'),
        (JAVA, "JAVA_HOME", str(Path(__file__).parent)),
    ],
    ids=lambda value: getattr(value, "id", None) or Path(value).name,
)
def test_an_unusable_choice_is_named_and_never_blamed_on_the_file(monkeypatch, language, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(CannotCheck) as raised:
        built_from("a", language.hello, language)
    assert f"{variable}={value}" in str(raised.value)


@posix
@pytest.mark.needs("g++")
def test_an_old_compiler_still_names_an_error_unless_it_lacks_the_judges_standard(tmp_path, monkeypatch):
    older = 'case "$*" in *{0}*) echo "g++: error: unrecognized option {0}" >&2; exit 1; esac; exec g++ "$@"'
    monkeypatch.setenv("CXX", str(script(tmp_path / "old", older.format("-std=gnu++2"))))
    assert rejection_of("a.cpp", "int main() { return x; }").faults[0].line == 1
    monkeypatch.setenv("CXX", str(script(tmp_path / "older", older.format("-std=gnu++17"))))
    with pytest.raises(CannotCheck, match=r"does not work here: .*gnu\+\+17"):
        built_from("a.cpp", CPP.hello)


@pytest.mark.needs("gcc")
def test_an_empty_variable_chooses_nothing(monkeypatch):
    monkeypatch.setenv("CC", " ")
    assert toolchain.require(C).program.stem == "gcc"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
@pytest.mark.parametrize("probed", [False, True])
@pytest.mark.parametrize(
    "language",
    [
        pytest.param(language, id=language.id, marks=pytest.mark.needs(language.tool.commands[0]))
        for language in (JAVA, JAVASCRIPT, GO, RUST)
    ],
)
def test_a_compiler_without_memory_is_not_blamed_or_remembered(
    language, probed, tmp_path, monkeypatch, request
):
    monkeypatch.setenv("SHARKCHECK_HOME", str(tmp_path / "home"))
    if probed:
        toolchain.require(language)
    command = [sys.executable, "-c", BUILD_UNDER_A_LIMIT, language.id.upper(), "200000"]
    assert "(ulimit -v 200000)" in subprocess.check_output(command, cwd=request.config.rootpath, text=True)
    assert not list(tmp_path.rglob("outcome.json"))
    assert toolchain.find(language)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        pytest.param("a.cpp", 'int main() { return x; } // "out of memory"', marks=pytest.mark.needs("g++")),
        pytest.param(
            "A.java", "class A { int x = new OutOfMemoryError(); }", marks=pytest.mark.needs("javac")
        ),
        pytest.param("a.js", 'console.log("Cannot allocate memory" 1)', marks=pytest.mark.needs("node")),
    ],
)
def test_a_solutions_own_words_are_not_taken_for_the_compilers(name, text):
    assert rejection_of(name, text).faults[0].line == 1


@pytest.mark.needs("gcc")
def test_the_doctor_shows_the_choice(monkeypatch, capsys):
    monkeypatch.setattr(doctor, "LANGUAGES", (C, CPP))
    for variable, value in {"CC": "gcc -w", "CXX": "no-such-c++", "COLUMNS": "300"}.items():
        monkeypatch.setenv(variable, value)
    cli.run(["doctor"])
    shown = capsys.readouterr().out
    assert "(CC=gcc -w)" in shown and "CXX=no-such-c++ names no working compiler" in shown
