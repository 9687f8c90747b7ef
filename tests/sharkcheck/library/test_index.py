import shutil

import pytest

from sharkcheck import home
from sharkcheck.errors import CannotCheck
from sharkcheck.library import index
from sharkcheck.library.roots import roots, save_roots
from sharkcheck.programs.lookup import find_problem
from tests.folders import written

TITLES = {
    "boj/14503": "로봇 청소기",
    "boj/23290": "A copy",
    "boj/1000": "A+B",
    "boj/1001": "A-B",
    "koi/2019/1": "막대",
}


def add(root, place, title):
    return written(root / "testcase" / place, {"metadata.yaml": f"title: {title}", "correct.py": ""})


@pytest.fixture
def root(tmp_path):
    for place, title in TITLES.items():
        add(tmp_path / "clone", place, title)
    save_roots([tmp_path / "clone"])
    return tmp_path / "clone"


@pytest.mark.parametrize(
    ("name", "id"),
    [
        *[
            (name, "14503")
            for name in ("14503", 14503, "boj/14503", "BOJ 14503", "로봇 청소기", "로봇청소기")
        ],
        *[(name, "koi-2019-1") for name in ("koi/2019/1", "koi-2019-1", "막대")],
        ("A+B", "1000"),
        ("A-B", "1001"),
    ],
)
def test_a_problem_is_found_by_number_path_or_title(root, name, id):
    assert find_problem(name).id == id


def test_a_built_in_problem_wins_over_a_folder_of_its_number(root):
    assert find_problem("23290").is_built_in
    assert find_problem(root / "testcase" / "boj" / "23290").title == "A copy"


def test_a_title_of_two_problems_asks_which(root):
    add(root, "boj/4991", "로봇 청소기")
    with pytest.raises(CannotCheck, match=r"Several problems are called .*: 4991, 14503"):
        find_problem("로봇 청소기")


def test_a_folder_of_solutions_named_after_the_problem_is_passed_over(root, tmp_path, monkeypatch):
    written(tmp_path / "14503", {"main.py": ""})
    monkeypatch.chdir(tmp_path)
    assert find_problem("14503").title == "로봇 청소기"


def test_a_lookup_reads_only_the_folder_that_it_finds(root, monkeypatch):
    index.entries()
    read, real = [], index.read_folder
    monkeypatch.setattr(index, "read_folder", lambda path, root: read.append(path.name) or real(path, root))
    find_problem("1000")
    assert read == ["1000"]


def test_added_and_removed_folders_are_noticed(root):
    index.entries()
    add(root, "koi/2019/2", "New")
    shutil.rmtree(root / "testcase" / "boj" / "1000")
    assert {entry.id for entry in index.entries()} == {"1001", "14503", "23290", "koi-2019-1", "koi-2019-2"}


def test_one_bad_folder_spoils_only_itself(root):
    add(root, "boj/2000", "[")
    assert find_problem("1000").title == "A+B"
    with pytest.raises(CannotCheck, match="not valid YAML"):
        find_problem("2000")


@pytest.mark.can("link")
def test_links_are_followed_only_within_the_library(root, tmp_path):
    year = root / "testcase" / "koi" / "2019"
    (year / "shared").symlink_to("1")
    (year / "loop").symlink_to("..")
    (year / "outside").symlink_to(written(tmp_path / "elsewhere", {"correct.py": ""}))
    assert {entry.id for entry in index.entries() if "koi" in entry.id} == {"koi-2019-1", "koi-2019-shared"}


def test_a_damaged_index_is_made_again_but_a_damaged_list_is_kept(root):
    before = index.entries()
    for file in (home.cache_folder() / "libraries").iterdir():
        file.write_text("{")
    assert index.entries() == before
    home.libraries_file().write_text("{")
    with pytest.raises(CannotCheck, match="is damaged"):
        roots()
    assert home.libraries_file().read_text() == "{"
