from sharkcheck.problem.search import Seen


def test_seen_tells_repeats_from_new_inputs():
    seen, inputs = Seen(), [f"{row} {column}\n" for row in range(100) for column in range(100)]
    assert all(map(seen.add, inputs))
    assert not any(map(seen.add, inputs))
