import json
import subprocess
import sys

import pytest

from sharkcheck.shell import command_line

ECHO = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]


@pytest.mark.parametrize("word", ["main.py", "내 풀이 (1).py", "a&b;c", "it's", "x^y|z", "folder\\ a\\"])
def test_this_systems_shell_reads_the_words_back(word):
    done = subprocess.run(command_line([*ECHO, word]), shell=True, capture_output=True, check=True)
    assert json.loads(done.stdout) == [word]


@pytest.mark.parametrize(
    ("word", "written"),
    [(r"C:\a\main.py", r"C:\a\main.py"), ("a&b.py", '"a&b.py"'), ("my folder\\", r'"my folder\\"')],
)
def test_windows_gets_quotes_around_all_that_its_shells_act_on(word, written):
    assert command_line(["sharkcheck", word], windows=True) == f"sharkcheck {written}"


@pytest.mark.parametrize("word", ["%PATH%.py", "$x.py", "a`b", "a\nb"])
def test_there_is_no_line_for_what_quotes_do_not_protect_on_windows(word):
    assert command_line([word], windows=True) is None
