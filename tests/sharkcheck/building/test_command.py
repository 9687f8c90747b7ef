import os
import shutil
import sys
from pathlib import Path

import pytest

from sharkcheck.building.command import command_program, split
from sharkcheck.building.languages import JAVA
from sharkcheck.errors import CannotCheck
from sharkcheck.home import plainly_spelt
from sharkcheck.running.runners import run_once
from tests.sharkcheck.building.trying import CASE, LIMITS, built_from

posix = pytest.mark.skipif(os.name != "posix", reason="needs executable scripts")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755)


def output_of(command):
    run = run_once(command_program(command), CASE, LIMITS)
    assert run.ending == "finished", run.errors
    return run.output.strip()


def test_quoting():
    assert split(r"""run 'a b' "c d" e\ f #1""", windows=False) == ["run", "a b", "c d", "e f", "#1"]
    assert split(r'"C:\Program Files\ruby.exe" .\it\'s.rb', windows=True) == [
        r"C:\Program Files\ruby.exe",
        r".\it\'s.rb",
    ]


@pytest.mark.slow
def test_a_script_runs_in_a_virtual_environment_with_the_files_beside_it(home, monkeypatch):
    written(home / "풀이 1/adding.py", "def add(line): return sum(map(int, line.split()))")
    written(home / "풀이 1/a.py", "import adding, click; print(adding.add(input()))")
    assert output_of(f'"{sys.executable}" "풀이 1/a.py"') == "42"
    monkeypatch.chdir(home / "풀이 1")
    assert output_of(f'"{sys.executable}" -m a') == "42"


@posix
def test_a_script_in_the_home_does_not_bring_the_home_into_sight(home):
    written(home / "add", "#!/bin/sh\nread a b; echo $((a + b))")
    assert output_of("./add") == output_of("/bin/sh ~/add") == "42"
    assert not any(home.is_relative_to(path) for path in command_program("/bin/sh add .").visible)


@posix
def test_the_program_behind_a_shim_is_found(home, monkeypatch):
    real = home / ".rbenv/versions/3/bin/adder"
    written(real, "#!/bin/sh\necho 42")
    written(home / ".rbenv/shims/adder", "#!/bin/sh\nexit 1")
    written(home / ".rbenv/bin/rbenv", f"#!/bin/sh\necho {real}")
    monkeypatch.setenv("PATH", str(home / ".rbenv/shims"), prepend=os.pathsep)
    assert output_of("adder") == "42"
    assert command_program("adder").visible[0] == real.parents[1]


def test_a_word_is_not_taken_for_a_folder_of_the_same_name(home):
    (home / "run").mkdir()
    written(home / "src/a.txt", "")
    words = command_program(f'"{sys.executable}" run --from=src/a.txt -cp src').command[1:]
    source = plainly_spelt(home / "src")
    assert words == ("run", f"--from={source / 'a.txt'}", "-cp", str(source))


@pytest.mark.needs("javac")
def test_java_finds_a_class_in_a_korean_folder(home, monkeypatch):
    (home / "풀이").mkdir()
    shutil.copy(Path(built_from("Main.java", JAVA.hello).program.visible[0], "Main.class"), home / "풀이")
    monkeypatch.chdir(home / "풀이")
    assert output_of("java Main") == "1"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (" ", "empty"),
        ('ruby "a.rb', "quotation mark"),
        ("no-such-program a.rb", "no-such-program was not found"),
        ("a.rb", "a.rb is not executable"),
        (f'"{sys.executable}" src/b.rb', "names src/b.rb, but there is no such file"),
        ("sh a.rb < input.txt", "not run by a shell"),
    ],
)
def test_a_bad_command_is_refused_with_the_cause(home, command, cause):
    (home / "a.rb").touch()
    with pytest.raises(CannotCheck, match=cause):
        command_program(command)
