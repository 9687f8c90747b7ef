import pytest

from sharkcheck.errors import CannotCheck
from sharkcheck.library.folder import read_folder
from sharkcheck.parts import Statement
from tests.folders import written

METADATA = "title: 로봇 청소기\ntimeLimitMs: 1500\nmemoryLimitMb: 512\n"


def names(files):
    return [file.name for file in files]


def test_each_file_gets_its_role_from_its_name(tmp_path):
    files = """correct_b.py correct_a.cpp generator.py generator_big.cpp singlegen_1.py singlegen_1.py.out
        validator.cpp checker.cpp rejected.java rejected_slow.c rejectedness.py description.md .correct.py
        desktop.ini sample_1.in sample_1.out testcase_2.txt testcase_3.in.txt testcase_3.out.txt"""
    parts = read_folder(written(tmp_path, dict.fromkeys(files.split(), ""))).parts
    assert names(parts.trusted) == ["correct_a.cpp", "correct_b.py"]
    assert names(parts.generators) == ["generator.py", "generator_big.cpp"]
    assert names(parts.rejected) == ["rejected.java", "rejected_slow.c"]
    assert (parts.validator.name, parts.checker.name) == ("validator.cpp", "checker.cpp")
    assert {
        file.name: file.answer and file.answer.name for file in parts.fixed + parts.single_generators
    } == {
        "sample_1.in": "sample_1.out",
        "testcase_2.txt": None,
        "testcase_3.in.txt": "testcase_3.out.txt",
        "singlegen_1.py": "singlegen_1.py.out",
    }


def test_codes_override_the_language_of_a_suffix(tmp_path):
    metadata = "codes:\n  correct_a.py: pypy3\nisSpecialJudge: true\noutputOnly: true\n"
    files = {"metadata.yaml": metadata, "correct_a.py": "", "correct_b.py": "", "correct_c.cpp": ""}
    parts = read_folder(written(tmp_path, files)).parts
    assert [file.tag for file in parts.trusted] == ["pypy3", "python3", "cpp23"]
    assert (parts.right_answers, parts.has_no_input) == ("several", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_metadata_may_be_saved_on_windows(tmp_path, encoding, end):
    folder = written(
        tmp_path / "boj" / "14503", {"metadata.yaml": METADATA.replace("\n", end).encode(encoding)}
    )
    assert read_folder(folder).statement == Statement("14503", "로봇 청소기", 1.5, True, 512)


def test_an_id_of_several_levels_is_joined_and_only_boj_gives_extra_time(tmp_path):
    folder = written(tmp_path / "testcase" / "koi" / "2019" / "1", {"correct.py": ""})
    assert read_folder(folder).statement == Statement("koi-2019-1")


@pytest.mark.parametrize(
    ("metadata", "cause"),
    [
        ("title: a\n  b: [", "not valid YAML .line 2"),
        ("timeLimitMs: two seconds", "timeLimitMs has a value of the wrong kind"),
        ("memoryLimitMb: -1", "memoryLimitMb has a value of the wrong kind"),
        ("timeLimitMs: .nan", "timeLimitMs has a value of the wrong kind"),
        ("- a list", "must have lines such as"),
        pytest.param("[" * 20_000, "not valid YAML", id="deep"),
        pytest.param("#" * 100_000, "metadata.yaml", id="long"),
    ],
)
def test_bad_metadata_is_named_with_its_cause(tmp_path, metadata, cause):
    with pytest.raises(CannotCheck, match=cause):
        read_folder(written(tmp_path, {"metadata.yaml": metadata}))


def test_yaml_runs_no_code(tmp_path):
    made = tmp_path / "made"
    metadata = f"title: !!python/object/apply:os.mkdir ['{made}']"
    with pytest.raises(CannotCheck, match="not valid YAML"):
        read_folder(written(tmp_path, {"metadata.yaml": metadata}))
    assert not made.exists()


def test_a_title_of_nested_aliases_is_not_expanded(tmp_path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    metadata = "\n".join(["a0: &a0 x", *levels, "title: *a29"])
    assert read_folder(written(tmp_path, {"metadata.yaml": metadata})).statement.title == ""


def test_a_folder_of_other_files_is_no_problem(tmp_path):
    with pytest.raises(CannotCheck, match="is not a problem folder"):
        read_folder(written(tmp_path, {"main.py": ""}))


@pytest.mark.can("link")
def test_in_a_library_no_link_leads_out(tmp_path):
    folder = written(tmp_path / "library" / "1", {"correct.py": ""})
    (folder / "sample.in").symlink_to(written(tmp_path, {"diary": "private"}) / "diary")
    assert names(read_folder(folder).parts.fixed) == ["sample.in"]
    with pytest.raises(CannotCheck, match="leads out of the library"):
        read_folder(folder, tmp_path / "library")
