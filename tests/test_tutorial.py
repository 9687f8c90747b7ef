"""Follow docs/tutorial.md as a reader would: save each block, and run each command."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

TUTORIAL = (Path(__file__).parents[1] / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w+)(?: |\n\$ )(.*?)\n(.*?)^```$", TUTORIAL, re.MULTILINE | re.DOTALL)
COMMANDS = [nth for nth, (kind, *_) in enumerate(BLOCKS) if kind == "console"]
SEEDS = {"check": ["--seed", "1", "--cases", "100"], "--problem": ["--crosscheck-seed", "1"]}


def save(blocks, folder):
    for kind, name, text in blocks:
        if kind != "console":
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(text)


def run(command, folder):
    words = shlex.split(command)
    return subprocess.run(
        [sys.executable, "-m", *words, *SEEDS.get(words[1], [])],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )


def replace_in(path, old, new):
    assert f"`{new}`" in TUTORIAL
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("nth", COMMANDS, ids=[f"tier-{tier}" for tier in range(1, 6)])
def test_a_command_prints_what_the_page_shows(nth, tmp_path):
    save(BLOCKS[:nth], tmp_path)
    saved = set(tmp_path.iterdir())
    _kind, command, shown = BLOCKS[nth]
    printed = run(command, tmp_path).stdout
    printed = "\n".join(line.rstrip() for line in printed.splitlines())
    for part in shown.split("..."):
        assert part.strip("\n") in printed
    assert {path.name for path in set(tmp_path.iterdir()) - saved} <= {".pytest_cache"}


@pytest.mark.slow
def test_the_change_to_the_implementation_is_caught(tmp_path):
    save(BLOCKS, tmp_path)
    replace_in(tmp_path / "melt.py", "abs(r - y) + abs(c - x)", "abs(r - y)")
    done = run("pytest --problem melt.py", tmp_path)
    assert done.returncode == 1
    assert re.search(r"1 2\s+(\.#|#\.)\n", done.stdout)


@pytest.mark.slow
def test_the_fix_makes_the_check_pass(tmp_path):
    save(BLOCKS, tmp_path)
    replace_in(tmp_path / "wrong.py", "before = grid[:]", "before = [row[:] for row in grid]")
    done = run("sharkcheck check wrong.py -p melt.py --time-limit 60", tmp_path)
    assert done.returncode == 0, done.stdout
