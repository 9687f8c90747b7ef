from properties.sharks.streams import batches, interleave


def test_streams_are_interleaved_until_all_run_out():
    assert "".join(interleave((2, iter("abc")), (1, iter("1234")))) == "ab1c234"


def test_batches_grow_to_their_size():
    assert [len(batch) for batch in batches(range(20), 6, first=2)] == [2, 4, 6, 6, 2]
