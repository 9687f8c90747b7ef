import pytest

from oracles.reading import MAX_BYTES, IllegalInput, Numbers
from sharkcheck.problem.phrase import Phrase

X = Phrase("x")


def numbers_in(text, count):
    numbers = Numbers(text)
    taken = [numbers.take(X, 0, 99) for _ in range(count)]
    numbers.end()
    return taken


def refusal(text, count):
    with pytest.raises(IllegalInput) as error:
        numbers_in(text, count)
    assert str(error.value) == str(error.value.phrase)
    return str(error.value)


def test_any_white_space_separates_numbers():
    assert numbers_in("1\u00a02\r\n\r\n 34\t5", 4) == [1, 2, 34, 5]


def test_korean_spaces_and_digits_are_read():
    assert numbers_in("1\u3000２", 2) == [1, 2]


@pytest.mark.parametrize("space", ["\u200b", "\u2005", "\ufeff", "\x1a", "\r", "\u2028", "\f"])
def test_invisible_characters_are_white_space(space):
    assert numbers_in(f"{space}1{space}2{space}", 2) == [1, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the input is empty"),
        (" \n\n", "the input is empty"),
        ("\n1\n\n", "the input ends after line 2: x is missing"),
        ("1\r\n\r\n100", "line 3: x is 100, but must be a whole number from 0 to 99"),
        ("1\r-1", "line 2: x is -1, but must be a whole number from 0 to 99"),
        ("1 2.0", "line 1: x is '2.0', but must be a whole number from 0 to 99"),
        ("1 \x1b[2J", "line 1: x is '\\x1b[2J', but must be a whole number from 0 to 99"),
        ("1 " + "7" * 20, f"line 1: x is '{'7' * 20}', but must be a whole number from 0 to 99"),
        ("1 " + "7" * 21, f"line 1: x is '{'7' * 20}...', but must be a whole number from 0 to 99"),
        ("1 " + "7" * 9000, f"line 1: x is '{'7' * 20}...', but must be a whole number from 0 to 99"),
        ("0 99\n3", "line 2: '3' comes after the end of the case"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_refusal_names_the_place_and_the_limit(text, message):
    assert refusal(text, 2) == message


def test_the_largest_input_is_read():
    assert numbers_in("7".rjust(64 * 1024), 1) == [7]


def test_a_larger_input_is_refused():
    with pytest.raises(IllegalInput, match=r"^the input is over 64 KiB$"):
        Numbers(" " * (MAX_BYTES + 1))


def test_a_phrase_is_translated_with_the_phrases_inside_it():
    phrase = Phrase("{count} of {what}", count=2, what=Phrase("fish"))
    assert str(phrase) == "2 of fish"
    assert repr(phrase) == "Phrase('2 of fish')"
    assert phrase.worded({"{count} of {what}": "{what} {count}마리", "fish": "물고기"}.get) == "물고기 2마리"


def test_phrases_are_values():
    assert len({Phrase("{n}", n=1), Phrase("{n}", n=1), Phrase("{n}", n=2), Phrase("{n}!", n=1), "1"}) == 4


def test_an_input_may_have_64_kib():
    assert MAX_BYTES == 2**16
