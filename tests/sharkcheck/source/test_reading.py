import codecs
import os
import unicodedata

import pytest

from sharkcheck.building.build import build
from sharkcheck.errors import CannotCheck
from sharkcheck.source.reading import MAX_BYTES, read_source
from tests.sharkcheck.building.trying import assert_adds, assert_notes, built_from, notes_of_adder

TEXT = "# 상어가 먹는다 ←\n합 = sum(map(int, input().split()))\nprint(합)\n"


def saved(tmp_path, data, name="a.py"):
    path = tmp_path / name
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_any_encoding_and_line_end_give_the_same_text(tmp_path, encoding, line_end):
    source = read_source(saved(tmp_path, TEXT.replace("\n", line_end).encode(encoding)))
    assert source.text == TEXT
    assert len(source.notes) == (0 if encoding.startswith("utf-8") else 1)


def test_a_stray_zero_byte_is_dropped(tmp_path):
    assert read_source(saved(tmp_path, b"# a\x00\n" + TEXT.encode())).text == "# a\n" + TEXT


@pytest.mark.needs("javac")
def test_a_class_that_cannot_be_decoded_is_named(tmp_path):
    saved(tmp_path, b"// caf\xe9\nclass Menu {}\n", "Menu.java")
    main = saved(tmp_path, b"class Main { public static void main(String[] a) { new Menu(); } }", "Main.java")
    with pytest.raises(CannotCheck, match=r"helper file Menu\.java is not text"):
        build(read_source(main))


def test_a_helper_that_cannot_be_decoded_is_named_only_if_it_is_used(tmp_path):
    saved(tmp_path, b"# caf\xe9\n", "menu.py")
    assert_adds(build(read_source(saved(tmp_path, TEXT.encode()))))
    with pytest.raises(CannotCheck, match=r"helper file menu\.py is not text"):
        build(read_source(saved(tmp_path, f"import menu\n{TEXT}".encode())))


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-8-sig"])
def test_a_windows_file_with_an_odd_name_runs_and_is_left_alone(tmp_path, encoding):
    name = unicodedata.normalize("NFD", "[백준] 마법사\u2005상어 (G1).PY")
    data = f"# -*- coding: {encoding} -*-\n{TEXT}\x1a".replace("\n", "\r\n").encode(encoding)
    path = saved(tmp_path, data, name)
    assert_adds(build(read_source(path)))
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [data]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n\t", "empty"),
        (codecs.BOM_UTF16_LE, "empty"),
        (b"\x7fELF\x02\x01\x01" + bytes(200) + b"main", "not text"),
        (bytes(range(256)) * 4, "not text"),
        (b"# caf\xe9\nprint(1)\n", "not text in UTF-8, CP949 or UTF-16.*saved as UTF-8"),
        (b"#" * (MAX_BYTES + 1), "over 1 MiB"),
    ],
    ids=range(7),
)
def test_what_is_no_source_is_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(CannotCheck, match=cause):
        read_source(saved(tmp_path, data))


def test_what_is_no_file_is_refused_without_waiting(tmp_path):
    with pytest.raises(CannotCheck, match="no such file"):
        read_source(tmp_path / "absent.py")
    with pytest.raises(CannotCheck, match="not a regular file"):
        read_source(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.py")
        with pytest.raises(CannotCheck, match="not a regular file"):
            read_source(tmp_path / "pipe.py")


@pytest.mark.parametrize(
    ("name", "text"), [("a.py", '"""plan"""\n# later\n'), ("A.java", "//class A {\n//}\n/* x */")]
)
def test_a_file_of_comments_is_refused(name, text):
    with pytest.raises(CannotCheck, match="only comments"):
        built_from(name, text)


def test_code_copied_from_a_blog_runs():
    text = "def add():\n    return sum(map(int, input().split(' ')))\n\u200b\nprint(add())\n"
    assert_notes(notes_of_adder("a.py", text.replace(" ", "\u00a0")), (1, "U+00A0"))


def test_odd_spaces_in_comments_and_strings_are_left_alone():
    assert notes_of_adder("a.py", "# 상어\u2005\nprint(len('\u200b') + ord('\u00a0') - 119)") == ()


def test_code_copied_with_its_fences_runs():
    assert_notes(notes_of_adder("a.py", f"```python\n{TEXT}```\n"), (1, "Markdown"))
