import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.compatibility import surface

RELEASED = {
    fact
    for path in Path(__file__).with_name("surfaces").iterdir()
    for fact in path.read_text(encoding="utf-8").splitlines()
}


def test_every_recorded_fact_belongs_to_a_section_and_every_section_has_some():
    assert {fact.partition(":")[0] for fact in RELEASED} == surface.SECTIONS.keys()


@pytest.mark.slow
@pytest.mark.parametrize("section", surface.SECTIONS)
def test_nothing_that_was_released_is_lost(section, tmp_path):
    released = {fact for fact in RELEASED if fact.startswith(f"{section}:")}
    assert sorted(released - surface.facts_of(section, tmp_path)) == []


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_ctrl_c_exits_with_130(tmp_path):
    os.mkfifo(pipe := tmp_path / "input")
    words = [sys.executable, "-m", "sharkcheck", "solve", "23290", pipe]
    # A shell starts its background jobs with SIGINT ignored, and a child would inherit that.
    with (
        subprocess.Popen(
            words, cwd=surface.ROOT, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        ) as process,
        pipe.open("w"),  # which waits until the command is reading
    ):
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
