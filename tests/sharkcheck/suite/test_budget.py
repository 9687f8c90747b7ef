from types import SimpleNamespace

from sharkcheck.suite import budget


def test_time_is_shared_by_weight_and_what_a_test_leaves_goes_to_the_rest(monkeypatch):
    now = [0]
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=lambda: now[0]))
    clock = budget.Clock(100, {"light": 1, "heavy": 6, "last": 3})

    def end_of(test, start):
        now[0] = start
        has_time = clock.time_slice(test)
        while has_time():
            now[0] += 1
        return now[0]

    assert [end_of("light", 0), end_of("heavy", 1), end_of("last", 90)] == [10, 67, 100]
