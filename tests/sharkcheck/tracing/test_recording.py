import json
from pathlib import Path

import pytest

from sharkcheck.building.build import build
from sharkcheck.building.languages import PYPY, PYTHON
from sharkcheck.problem.tracer import RecordingRequest
from sharkcheck.source.reading import Source
from sharkcheck.tracing.recorder import ENTRY, MARK
from sharkcheck.tracing.recording import read, record

REQUEST = RecordingRequest(visits=5, ticks=20_000, seconds=20)
COUNTING = """\
class Sea:
    __slots__ = ("grid",)
sea = Sea()
sea.grid = [int(input())]
for step in range(2):
    sea.grid.append(step)
print(len(sea.grid))
"""


def recorded(source, inputs=("7\n",), language=PYTHON):
    return record(build(Source(Path("main.py"), source), language).program, inputs, REQUEST)


def seen(recording, site, name):
    return [visit.variables[name].data for visit in recording.visits[site]]


@pytest.mark.parametrize("language", [PYTHON, pytest.param(PYPY, marks=pytest.mark.needs("pypy3"))])
def test_a_loop_is_seen_on_entry_and_at_every_turn(language):
    (recording,) = recorded(COUNTING, language=language)
    assert seen(recording, 5, "sea.grid") == [(7,), (7, 0), (7, 0, 1)]
    assert seen(recording, 5 + ENTRY, "sea.grid") == [(7,)]
    assert (recording.finished, recording.last_word) == (True, "3")


def test_the_recording_survives_every_way_to_end():
    source = """\
import os, sys, threading
way = input()
def work():
    board = [1, 2]
    return board
if way == "thread":
    threading.Thread(target=work).start()
else:
    work()
if way == "close":
    sys.stdout.close(); os.close(1)
if way == "exit":
    os._exit(0)
if way == "crash":
    [][0]
while way == "hang":
    way = "hang"
"""
    endings = {"thread": True, "close": True, "exit": True, "crash": False, "hang": False}
    recordings = recorded(source, [way + "\n" for way in endings])
    assert [each.finished for each in recordings] == list(endings.values())
    assert [seen(each, -3, "board") for each in recordings] == [[(1, 2)]] * len(endings)


def test_recording_does_not_disturb_the_program():
    source = """\
numbers = iter([1, 2, 3])
circle = []; circle.append(circle)
huge = [0] * 100000
class Touchy:
    def __getattr__(self, name): raise RuntimeError
touchy = Touchy()
print(sum(numbers))
"""
    (recording,) = recorded(source)
    assert (recording.finished, recording.last_word) == (True, "6")
    assert "huge" not in recording.visits[7][0].variables


EMPTY = {"values": [], "visits": [], "counts": [], "finished": True, "recursions": 0}


def test_an_empty_recording_is_read():
    assert read("3" + MARK + json.dumps(EMPTY)).last_word == "3"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 100_000,
        "[]",
        json.dumps({**EMPTY, "visits": [[1, 1, 1, 1, {"a": 0}]]}),
        json.dumps({**EMPTY, "values": [{"pairs": 3}]}),
        json.dumps({**EMPTY, "counts": [[1e999, 1]]}),
    ],
    ids=["empty", "deep", "list", "index", "pairs", "infinite"],
)
def test_a_forged_recording_is_not_read(text):
    assert read("3" + MARK + text) is None
