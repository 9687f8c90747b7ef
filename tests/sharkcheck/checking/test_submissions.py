"""No file vanishes, and no zip does harm."""

import random
import stat
import sys
import tempfile
import unicodedata
import zipfile
from pathlib import Path

import pytest

from sharkcheck import home
from sharkcheck.checking import archives
from sharkcheck.checking.archives import Size, zip_around
from sharkcheck.checking.submissions import submissions_in
from tests.abilities import UNDER_WINE
from tests.zips import LegacyName, encrypted, laid_out, zipped

CODE = "print(input())"
GOOD = zipped({"main.py": CODE})


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    (tmp_path / "scratch").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    monkeypatch.setattr(home, "_common_folder", lambda: tmp_path / "scratch")  # where that path is not plain
    return tmp_path / "scratch"


def found_in(files, named="."):
    """Each solution's text or refusal, and each skipped path's reason."""
    laid_out(files)
    with submissions_in([Path(named)]) as found:
        solutions = {
            each.path.as_posix(): each.refusal or each.file.read_text("utf-8") for each in found.solutions
        }
        return solutions, {each.path.as_posix(): each.reason for each in found.skipped}


def test_a_zip_of_zips_is_opened_and_then_removed(scratch):
    data = zipped({"kim.ZIP": zipped({"10.py": CODE, "2.py": CODE}), "lee/hw.zip": GOOD})
    solutions, _skipped = found_in({"all.zip": data}, "all.zip")
    assert list(solutions) == ["all.zip/kim.ZIP/2.py", "all.zip/kim.ZIP/10.py", "all.zip/lee/hw.zip/main.py"]
    assert list(scratch.iterdir()) == []
    assert zip_around(Path("all.zip/lee/hw.zip/main.py")) == Path("all.zip")


def test_a_reports_path_can_be_named():
    files = {"all.zip": zipped({"kim.zip": GOOD, "lee.zip": GOOD, "park.zip": b"?", "a.pdf": ""})}
    assert found_in(files, "all.zip/kim.zip/main.py") == ({"all.zip/kim.zip/main.py": CODE}, {})
    assert "no solution of this name" in found_in({}, "all.zip/a.py")[0]["all.zip/a.py"]
    assert "damaged" in found_in({}, "all.zip/park.zip/a.py")[0]["all.zip/park.zip/a.py"]


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("../" * 6 + "a.py", "a.py"),
        ("{tmp}/a.py", None),
        ("C:\\Users\\a.py", "Users/a.py"),
        ("C:a.py", "C_a.py"),
        ("..\\..\\x\\a.py", "x/a.py"),
        ("\\\\host\\share\\a.py", "host/share/a.py"),
        (".. /x. /a.py", None),
        ("aux/CON.py", "_aux/_CON.py"),
        ("x/" * 500 + "a.py", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_no_name_leads_out(tmp_path, scratch, name, place):
    Path("kim.zip").write_bytes(zipped({name.format(tmp=tmp_path): CODE}))
    with submissions_in([Path("kim.zip")]) as found:
        [folder] = scratch.glob("*/0/**/kim.zip")
        made = [path for path in tmp_path.rglob("*.py") if path.is_file()]
        assert all(path.is_relative_to(folder) for path in made)
        assert found.solutions or found.skipped
        assert place is None or made == [folder / place]


def test_a_link_is_not_made_and_nothing_is_written_through_it(tmp_path):
    def link(name):
        entry = zipfile.ZipInfo(name)
        entry.external_attr = (stat.S_IFLNK | 0o777) << 16
        return entry

    data = zipped([(link("out"), str(tmp_path)), ("out/a.py", CODE), (link("b.py"), "../private.py")])
    solutions, skipped = found_in({"k.zip": data})
    assert solutions["k.zip/out (2)/a.py"] == CODE
    assert "is a link" in solutions["k.zip/b.py"]
    assert skipped == {"k.zip/out": "not-unpacked"}
    assert not (tmp_path / "a.py").exists()


def test_entries_of_one_name_are_all_kept():
    names = ["main.py", "main.py", "MAIN.py", "main (2).py", "kim/a.py", "Kim/a.py", "한.py"]
    names.append(unicodedata.normalize("NFD", "한.py"))
    texts = [f"{CODE}  # {nth}" for nth in range(len(names))]
    solutions, _skipped = found_in({"k.zip": zipped(zip(names, texts, strict=True))})
    assert sorted(solutions.values()) == texts
    assert len({path.lower() for path in solutions}) == len(names)


def test_korean_from_macos_is_the_same_name_and_sorts_with_the_rest():
    apart = unicodedata.normalize("NFD", "박")
    files = {
        "김/a.py": CODE,
        f"{apart}.zip": zipped({f"{apart}/a.py": CODE, "박/b.py": CODE}),
        "이/a.py": CODE,
    }
    paths = [unicodedata.normalize("NFC", path) for path in found_in(files)[0]]
    assert paths == ["김/a.py", "박.zip/박/a.py", "박.zip/박/b.py", "이/a.py"]


def test_names_from_korean_windows_and_macos_are_read():
    entries = [
        LegacyName("똠방각하/과제.py", "cp949", system=0),
        LegacyName("홍.py", "cp949", system=0),
        LegacyName("상어.py", "utf-8", system=0),
        LegacyName(unicodedata.normalize("NFD", "김철수.py"), "utf-8", system=3),
        LegacyName("José.py", "utf-8", system=3),
        "__MACOSX/._김철수.py",
    ]
    solutions, skipped = found_in({"k.zip": zipped((entry, CODE) for entry in entries)})
    assert set(solutions) == {
        f"k.zip/{name}.py" for name in ("똠방각하/과제", "홍", "상어", "김철수", "José")
    }
    assert skipped == {"k.zip/__MACOSX": "hidden"}


@pytest.mark.parametrize(
    ("name", "data", "path", "cause"),
    [
        ("k.zip", GOOD[:40], "k.zip", "damaged"),
        ("k.zip", b"", "k.zip", "damaged"),
        ("k.zip", GOOD.replace(b"print", b"paint"), "k.zip/main.py", "damaged"),
        ("k.zip", encrypted(GOOD), "k.zip", "encrypted"),
        ("k.zip", encrypted(zipped({"a.py": CODE, "b.pdf": ""})), "k.zip/a.py", "encrypted"),
        ("k.zip", zipped({"a.py": CODE}, zipfile.ZIP_BZIP2), "k.zip/a.py", "method"),
        pytest.param(
            *("k.zip", zipped({"가" * 300 + ".py": CODE}), f"k.zip/{'가' * 300}.py", "cannot be unpacked"),
            marks=pytest.mark.skipif(UNDER_WINE, reason="Wine cuts a long name short, and reports success"),
        ),
        *((f"k.{kind}", b"?", f"k.{kind}", f".{kind} ") for kind in ("7z", "rar", "egg", "alz", "tar.gz")),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_what_cannot_be_opened_has_a_row_with_the_cause(name, data, path, cause):
    solutions, _skipped = found_in({name: data, "lee.zip": GOOD})
    assert solutions.pop("lee.zip/main.py") == CODE
    assert list(solutions) == [path]
    assert cause in solutions[path]


def test_a_solution_is_not_blamed_for_a_damaged_helper():
    data = zipped({"a.py": f"import util\n{CODE}", "b.py": CODE, "util.py": "ROWS = 4"})
    solutions, _skipped = found_in({"k.zip": data.replace(b"ROWS", b"COLS")})
    assert "may need util.py" in solutions["k.zip/a.py"]
    assert solutions["k.zip/b.py"] == CODE


def test_any_damage_gives_rows_and_no_error():
    chance, whole = random.Random(1), zipped({"가/a.py": CODE, "b.zip": GOOD}, zipfile.ZIP_DEFLATED)
    for _trial in range(150):
        data = bytearray(whole)
        for _byte in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        assert any(found_in({"k.zip": bytes(data)}))


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({f"{nth}.py": "" for nth in range(11)}, "too many"),
        ({"x/" * 11 + "a.py": ""}, "too many"),
        ({"a.py": "#" * 6000}, "too large"),
    ],
)
def test_a_zip_over_a_limit_costs_the_others_nothing(monkeypatch, entries, cause):
    monkeypatch.setattr(archives, "ONE_ZIP", Size(10, 5000))
    monkeypatch.setattr(archives, "ALL_ZIPS", Size(10, 5000))
    solutions, _skipped = found_in({"a.zip": zipped(entries, zipfile.ZIP_DEFLATED), "b.zip": GOOD})
    assert cause in solutions["a.zip"]
    assert solutions["b.zip/main.py"] == CODE


def test_the_zips_have_a_limit_together(monkeypatch):
    monkeypatch.setattr(archives, "ALL_ZIPS", Size(1, 5000))
    assert "together" in found_in({"a.zip": GOOD, "b.zip": GOOD})[0]["b.zip"]


def test_zips_nest_only_so_deep():
    data = GOOD
    for _level in range(3):
        data = zipped({"z.zip": data})
    solutions, _skipped = found_in({"a.zip": data, "b.zip": zipped({"z.zip": data})})
    assert solutions["a.zip/z.zip/z.zip/z.zip/main.py"] == CODE
    assert "too deep" in solutions["b.zip/z.zip/z.zip/z.zip/z.zip"]


def test_what_is_never_read_is_not_unpacked(scratch):
    entries = {"a.mp4": bytes(5 * 2**20), "env/pyvenv.cfg": "", "env/lib/x.py": CODE, ".git/y.py": CODE}
    Path("k.zip").write_bytes(zipped(entries, zipfile.ZIP_DEFLATED))
    with submissions_in([Path("k.zip")]):
        sizes = {path.name: path.stat().st_size for path in scratch.rglob("*") if path.is_file()}
    assert sizes == {"a.mp4": 2**20 + 1, "pyvenv.cfg": 0}


@pytest.mark.parametrize("top", ["class", "class.zip"])
def test_all_that_is_skipped_is_listed(top):
    files = {
        "kim/main.py": f"import util\n{CODE}",
        "kim/util.py": "ROWS = 4",
        "kim/a.exe": "",
        "kim/.old.py": CODE,
        "kim/env/pyvenv.cfg": "",
        "kim/env/lib/x.py": CODE,
        "lee/deep/main.txt": CODE,
    }
    tree = {top: zipped(files)} if top == "class.zip" else {f"class/{at}": text for at, text in files.items()}
    solutions, skipped = found_in(tree, top)
    assert list(solutions) == [f"{top}/kim/main.py"]
    assert {path.removeprefix(f"{top}/"): reason for path, reason in skipped.items()} == {
        "kim/util.py": "helper",
        "kim/a.exe": "not-source",
        "kim/.old.py": "hidden",
        "kim/env": "environment",
        "lee": "no-solution",
        "lee/deep/main.txt": "not-source",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_to_a_folder_or_to_no_zip_is_listed():
    Path("loop").symlink_to(".")
    Path("gone.zip").symlink_to("nowhere")
    assert found_in({"a.py": CODE})[1] == {"loop": "link", "gone.zip": "not-source"}
