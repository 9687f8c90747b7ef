from itertools import zip_longest

from hypothesis import example, given
from hypothesis import strategies as st

from sharkcheck.tokens import lines, same_tokens, tokens, unequal_tokens

# The padding puts the end of a chunk among the drawn characters.
texts = st.builds(
    lambda padding, text: padding + text,
    st.sampled_from(["", "x" * 65530, "1 " * 32766, "\n" * 65533]),
    st.text("ab \t\n", max_size=12),
)


@given(texts)
def test_tokens_are_those_of_split(text):
    assert list(tokens(text)) == text.split()


@given(texts, st.sampled_from(["\n", "\r\n"]))
@example("x" * 65535 + "\ny", "\r\n")
def test_lines_are_those_of_splitlines(text, end):
    assert list(lines(text.replace("\n", end))) == text.splitlines()


@given(texts, texts)
def test_texts_differ_just_where_their_splits_do(one, other):
    pairs = zip_longest(one.split(), other.split(), fillvalue="")
    assert list(unequal_tokens(one, other)) == [pair for pair in pairs if pair[0] != pair[1]]


def test_a_missing_token_differs():
    assert list(unequal_tokens("1 2 3", "1\n5")) == [("2", "5"), ("3", "")]
    assert same_tokens("1 2\n", " 1\r\n2")
    assert not same_tokens("1 2", "12")
