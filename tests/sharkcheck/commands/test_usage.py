"""Help, suggestions, and how lines are wrapped."""

import os
import shlex
import subprocess
import sys

import pytest

from sharkcheck.problem.discovery import named
from sharkcheck.replay import misreading_named

PAGES = ["", "check", "solve", "explain", "export", "corpus", "corpus add", "problems", "library"]
QUOTE = '"' if sys.platform == "win32" else ""


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("main.py", "check main.py"),
        ("Main.java -p 23290", "check Main.java -p 23290"),
        ("-p 23290 main.py", "check -p 23290 main.py"),
        ("chek main.py", "check main.py"),
        ("explian 23290", "explain 23290"),
        ("corpus lsit", "corpus list"),
        ("check main.py --hmtl=a.html", f"check main.py {QUOTE}--html=a.html{QUOTE}"),
    ],
)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_slip_gets_the_command_that_was_meant(command, typed, meant, language):
    result = command("--lang", language, *typed.split())
    assert result.status == 2
    assert result.err.replace(f" --lang {language}", "").endswith(f" sharkcheck {meant}\n")


def test_nothing_is_suggested_for_a_word_like_no_command(command):
    assert command("zzz").err.endswith("See 'sharkcheck --help'.\n")


@pytest.mark.parametrize("page", PAGES)
def test_every_example_of_a_help_page_uses_real_options(command, page):
    shown = command(*page.split(), "--help").out.partition("Examples:")[2]
    examples = [shlex.split(line)[1:] for line in shown.splitlines() if line.startswith("    sharkcheck ")]
    assert examples
    for words in examples:
        assert command(*words, "--help").status == 0, words
        if "--as" in words:
            assert misreading_named(named(words[1]), words[words.index("--as") + 1])


def on_a_terminal(*arguments):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "sharkcheck", *arguments]
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env={**os.environ, "COLUMNS": "60"}):
        os.close(terminal)
        shown = b""
        with os.fdopen(screen, "rb", buffering=0) as file, pytest.raises(OSError):
            while True:
                shown += file.read(4096)
    return shown.decode()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's terminals")
@pytest.mark.parametrize("arguments", ["solve no-such-problem", "corpus list 23290"])
def test_a_terminal_gets_lines_that_break_between_words(command, arguments):
    piped, shown = command(*arguments.split()), on_a_terminal(*arguments.split())
    assert max(map(len, (piped.out + piped.err).splitlines())) > 60
    assert shown.split() == (piped.out + piped.err).split()
    assert [line for line in shown.splitlines() if len(line) > 60 and len(line.split()) > 1] == []
