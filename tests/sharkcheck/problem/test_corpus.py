import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from sharkcheck.problem import corpus

ENTRY = corpus.Entry("1 1\n1 1 1\n1 1\n", "1", '상어 "quoted" \\ and\nbroken', "found")
VERSION_1 = 'format = 1\ninput = """\n1 1\n1 1 1\n1 1\n"""\nanswer = 1\nwhy = "상어"\nkind = "added"\n'


def test_an_entry_comes_back_whole(tmp_path):
    path, is_new = corpus.add(tmp_path / "new", ENTRY)
    assert is_new
    assert corpus.load(tmp_path / "new") == ({path: ENTRY}, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_format_1_opens_however_it_was_saved(tmp_path, encoding, line_end):
    (tmp_path / "a.TOML").write_bytes(VERSION_1.replace("\n", line_end).encode(encoding))
    assert list(corpus.load(tmp_path)[0].values()) == [
        corpus.Entry("1 1\n1 1 1\n1 1\n", "1", "상어", "added")
    ]


def test_many_writers_make_one_file(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda nth: corpus.add(tmp_path, ENTRY._replace(why=str(nth))), range(16)))
    assert sum(is_new for _, is_new in results) == 1
    assert list(tmp_path.iterdir()) == [results[0][0]]


def test_a_drive_without_hard_links_works(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    path, _ = corpus.add(tmp_path, ENTRY)
    assert [corpus.read(file) for file in tmp_path.iterdir()] == [corpus.read(path)] == [ENTRY]


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("", "damaged"),
        (VERSION_1[:30], "damaged"),
        (VERSION_1.replace("answer = 1", "answer = true"), "damaged"),
        (VERSION_1.replace("format = 1", "format = 0"), "damaged"),
        (VERSION_1 + "#" * corpus.MAX_BYTES, "damaged"),
        ("format = 3\ncases = []\n", "newer"),
    ],
    ids=["empty", "cut", "type", "zero", "huge", "newer"],
)
def test_a_bad_file_is_named_and_never_overwritten(tmp_path, text, trouble):
    path = corpus.path_for(tmp_path, ENTRY)
    path.write_text(text, encoding="utf-8")
    entries, [bad] = corpus.load(tmp_path)
    assert (entries, bad.path, bad.trouble) == ({}, path, trouble)
    with pytest.raises(corpus.BadFile, match=path.name):
        corpus.add(tmp_path, ENTRY)
    assert path.read_text(encoding="utf-8") == text
