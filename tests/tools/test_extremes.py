import re
from random import Random

import numpy as np
import pytest

from sharkcheck.cases.answers import answer
from tools.extremes import __main__ as command
from tools.extremes import replication, teen_shark
from tools.extremes.evolution import evolve
from tools.extremes.ordering import cover, telling_first, with_coverage_cases


def test_a_cover_takes_the_most_weight_for_the_cost_first_and_stops_when_nothing_is_left():
    hits = np.array([[1, 1, 1], [1, 1, 0], [0, 0, 1], [0, 1, 0]], bool)
    costs = np.array([9, 1, 1, 1])
    assert list(cover(hits, np.ones(3), costs, misses=np.zeros(3))) == [1, 2]
    assert list(cover(hits, np.ones(3), costs, misses=np.full(3, 0.5))) == [1, 2, 3, 0]


def test_a_coverage_case_is_never_cut_from_its_stream():
    assert with_coverage_cases(range(100), [99, 3, 1000], length=14) == [*range(12), 99, 12]


def test_evolution_climbs_and_is_the_same_for_the_same_seed():
    space = teen_shark.SPACE._replace(batch=32, offspring=128)
    [start], [archive], [again] = (evolve(space, Random(0), (), effort) for effort in (0, 1, 1))
    assert archive.cases() == again.cases()
    assert archive.elites["nodes"][0].score > start.elites["nodes"][0].score


@pytest.mark.parametrize("space", [replication.SPACE, teen_shark.SPACE], ids=["23290", "19236"])
def test_each_stream_gets_only_cases_that_it_may_hold(space):
    rng = Random(0)
    for stream, scored in zip(
        space.streams, space.evaluate([space.fresh(rng) for _ in range(10)]), strict=True
    ):
        cases = telling_first(scored, scored)
        assert cases
        for case in cases:
            text = stream.codec.write(case)
            assert stream.codec.checked(text) == case
            assert stream.problem.search.case(text, answer(stream.problem, text)).is_costly == stream.costly


def test_the_command_compares_what_it_finds_with_the_file(capsys, monkeypatch):
    monkeypatch.setattr(teen_shark, "SPACE", teen_shark.SPACE._replace(batch=16))
    monkeypatch.setattr(command, "SAMPLE", 16)
    command.main(["--only", "teen_shark", "--effort", "0"])
    out = capsys.readouterr().out
    assert out.startswith("BOJ 19236, teen shark: not what its file holds\n")
    assert re.search(r"score +found +\d+ +in the file +136\n", out)
