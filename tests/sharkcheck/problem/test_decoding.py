import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from oracles.reading import MAX_BYTES
from sharkcheck.problem.decoding import NotText, decode, text_of
from sharkcheck.problem.errors import IllegalInput

KOREAN = "print(1)  # 상어가 먹는다 ←\r\n"
texts = st.text(st.characters(exclude_categories=("Cc", "Cs"), exclude_characters="\ufeff") | st.just("\n"))


@given(texts)
@example("12")
@example("#.*@\n(^)]\n")
@example("# coding: cp949\n# 치킨")
@example("é")  # these two bytes are a syllable in CP949, too
def test_valid_utf_8_is_always_read_as_utf_8(text):
    assert decode(text.encode()) == (text, "UTF-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@given(texts)
def test_a_byte_order_mark_names_the_encoding_and_is_dropped(encoding, text):
    assert decode(f"\ufeff{text}".encode(encoding)) == (text, "UTF-8" if encoding == "utf-8" else "UTF-16")


@pytest.mark.parametrize("text", [KOREAN, "1\u3000２", "x = 1\n" * 100_000 + "# 똠\n"], ids=range(3))
def test_a_few_korean_bytes_anywhere_are_read_as_cp949(text):
    assert decode(text.encode("cp949")) == (text, "CP949")


@pytest.mark.parametrize(
    "data",
    [
        "café 1\n".encode("latin-1"),
        KOREAN.encode()[:-4] + b"\n",
        KOREAN.encode("utf-16")[:-1],
        KOREAN.encode("utf-32"),
        KOREAN.encode("utf-16-le"),
        "1 23\n".encode("utf-16-le"),
        "1 23\n".encode("utf-16-be"),
        b"\x7fELF\x02\x01\x01" + bytes(200) + b"main",
    ],
    ids=["latin-1", "cut-utf-8", "cut-utf-16", "utf-32", "no-mark", "no-mark-le", "no-mark-be", "binary"],
)
def test_anything_else_is_refused_with_the_encodings_that_would_do(data):
    with pytest.raises(NotText, match="UTF-8, CP949 or UTF-16 with a byte order mark"):
        decode(data)


def test_the_padding_at_the_end_of_a_file_is_dropped():
    assert decode(b"12\x1a" + bytes(100)).text == "12"


def test_the_largest_input_is_read_and_a_larger_one_is_refused_unread():
    assert len(text_of(io.BytesIO(b" " * 65536), MAX_BYTES)) == 65536
    stream = io.BytesIO(b" " * 3 * MAX_BYTES)
    with pytest.raises(IllegalInput, match=r"^the input is over 64 KiB$"):
        text_of(stream, MAX_BYTES)
    assert stream.tell() == MAX_BYTES + 1
