from sharkcheck.problem.tracer import Pairs, Value
from sharkcheck.tracing.tables import EACH, key_count, selectors_of, table_of


def test_a_row_is_the_indices_of_an_item_and_then_its_numbers():
    value = Value(((5,), ((6, 7),)))
    assert table_of(value, (EACH, EACH)) == [(0, 0, 5), (1, 0, 6, 7)]
    assert key_count(value, (EACH, EACH)) == 2
    assert table_of(value, (1, EACH)) == [(0, 6, 7)]


def test_the_keys_of_a_dictionary_stand_where_indices_would():
    assert table_of(Value(Pairs([((2, 3), 9)])), (EACH,)) == [(2, 3, 9)]


def test_a_packed_number_is_cut_into_two_digits():
    assert table_of(Value((57, 120)), (EACH, -10)) == [(0, 5, 7), (1, 12, 0)]


def test_a_flat_list_is_cut_into_groups_only_if_its_length_is_expected():
    flat = (1, 2, 3, 4, 5, 6)
    assert selectors_of(Value(flat), {}) == [(EACH,)]
    assert (-3, EACH) in selectors_of(Value(flat), {6: 3})
    assert table_of(Value(flat), (-3, EACH)) == [(0, 1, 2, 3), (1, 4, 5, 6)]
