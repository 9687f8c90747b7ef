import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from sharkcheck.cases import watchdog
from sharkcheck.cases.watchdog import Runaway, limited


def spin():
    while True:
        with suppress(Exception):
            sum(range(100))


def test_work_that_ends_gives_its_result_or_its_error():
    assert limited(lambda: 7, 5) == 7
    with pytest.raises(ZeroDivisionError):
        limited(lambda: 1 / 0, 5)


def test_an_endless_loop_is_stopped_and_shown():
    with pytest.raises(Runaway, match="stopped after") as caught:
        limited(spin, 0.05)
    assert "spin" in [entry.name for entry in caught.traceback]


def test_a_stop_that_is_lost_is_repeated():
    def lose_the_first():
        with suppress(BaseException):
            spin()
        spin()

    with pytest.raises(Runaway, match="CPU time"):
        limited(lose_the_first, 0.05)


def test_it_works_outside_the_main_thread():
    with ThreadPoolExecutor(1) as pool, pytest.raises(Runaway):
        pool.submit(limited, spin, 0.01).result()


def test_endless_waiting_is_stopped():
    def wait():
        while True:
            time.sleep(0.01)

    with pytest.raises(Runaway):
        limited(wait, 0.01)


def test_growing_without_bound_is_stopped(monkeypatch):
    monkeypatch.setattr(watchdog, "MEMORY_MB", 20)

    def grow():
        hoard = []
        for _ in range(500):
            hoard.append(b"x" * 2**20)
            time.sleep(0.005)

    with pytest.raises(Runaway, match="20 MB"):
        limited(grow, 60)


def test_an_outer_limit_is_not_taken_for_an_inner_one():
    def inner():
        with suppress(Runaway):
            limited(spin, 60)

    with pytest.raises(Runaway):
        limited(inner, 0.01)


def test_a_limit_does_not_outlive_its_work():
    assert limited(lambda: "done", 0.005) == "done"
    time.sleep(4 * watchdog.POLL_SECONDS)
