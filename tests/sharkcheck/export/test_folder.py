import hashlib
import json
from contextlib import suppress

import pytest

from sharkcheck.errors import CannotCheck
from sharkcheck.export.folder import write_folder

FIRST = {"a.in": "1\n", "data/b.in": "2\n"}
SECOND = {"new.in": "3\n", "data/b.in": "4\n"}


def export(folder, files):
    write_folder(folder, files, "record.json")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in files}


def link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("this user cannot make symbolic links")


def assert_refused(folder, files, cause):
    before = contents(folder)
    with pytest.raises(CannotCheck, match=f"Nothing was written: .*{cause}"):
        export(folder, files)
    assert contents(folder) == before


def test_its_own_files_are_replaced_or_removed_and_no_others(tmp_path):
    (tmp_path / "mine.py").write_bytes(b"mine")
    export(tmp_path, FIRST)
    export(tmp_path, FIRST)
    export(tmp_path, SECOND)
    after = contents(tmp_path)
    del after["record.json"]
    assert after == {**SECOND, "mine.py": "mine"}


def test_a_file_that_it_did_not_write_stops_it(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/b.in").write_bytes(b"mine")
    assert_refused(tmp_path, FIRST, "b.in")


def test_a_file_changed_since_stops_it(tmp_path):
    export(tmp_path, FIRST)
    (tmp_path / "data/b.in").write_bytes(b"changed")
    assert_refused(tmp_path, SECOND, "b.in")


def test_a_changed_file_that_is_no_longer_exported_is_left(tmp_path):
    export(tmp_path, FIRST)
    (tmp_path / "a.in").write_bytes(b"changed")
    export(tmp_path, SECOND)
    assert contents(tmp_path)["a.in"] == "changed"


def test_an_equal_file_is_no_obstacle_and_does_not_become_its_own(tmp_path):
    (tmp_path / "a.in").write_bytes(b"1\n")
    export(tmp_path, FIRST)
    assert_refused(tmp_path, {"a.in": "other"}, "a.in")


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: (folder / "data").write_bytes(b"a file where a folder must go"),
        lambda folder: (folder / "a.in").mkdir(),
        lambda folder: link(folder / "a.in", folder / "nowhere"),
    ],
)
def test_other_things_in_the_way_stop_it(tmp_path, make):
    make(tmp_path)
    assert_refused(tmp_path, FIRST, "1 file is in the way")


@pytest.mark.parametrize("record", [b"", b"[]", b"\xff", b'{"format": 2, "sha256": {}}', b'{"format": 1}'])
def test_a_record_that_it_cannot_read_stops_it(tmp_path, record):
    (tmp_path / "record.json").write_bytes(record)
    with pytest.raises(CannotCheck, match=r"record\.json is damaged"):
        export(tmp_path, FIRST)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [record]


def test_a_record_has_no_say_outside_its_folder(tmp_path):
    (tmp_path / "outside").write_bytes(b"mine")
    (tmp_path / "tests").mkdir()
    record = {"format": 1, "sha256": {"../outside": hashlib.sha256(b"mine").hexdigest()}}
    (tmp_path / "tests/record.json").write_text(json.dumps(record), encoding="utf-8")
    export(tmp_path / "tests", FIRST)
    assert (tmp_path / "outside").read_bytes() == b"mine"
