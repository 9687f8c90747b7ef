import codecs
import json
import subprocess

import pytest

from sharkcheck.source.patching import is_own_patch, patch_for
from sharkcheck.source.reading import read_source
from tests.folders import saved

BEFORE = "best = 0  # 최댓값\nfor x in xs:\n\tprint(x)\n\tbest = x\n# 끝\nprint(best)"
AFTER = "best = -1  # 최댓값\nfor x in xs:\n\tbest = x\n\tbreak\n# 끝\nprint(best)\nexit()"
EDITS = [
    (1, "best = 0  # 최댓값", "best = -1  # 최댓값"),
    (3, "\tprint(x)", ""),
    (4, "\tbest = x", "\tbest = x\n\tbreak"),
    (6, "print(best)", "print(best)\nexit()"),
]
ENCODINGS = {
    "UTF-8": lambda text: text.encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "CP949": lambda text: text.encode("cp949"),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


def patched(path, edits):
    patch = saved(path.with_name("fix.patch"), patch_for(read_source(path), edits))
    subprocess.run(["patch", path, patch], check=True, capture_output=True, stdin=subprocess.DEVNULL)
    return path.read_bytes()


@pytest.mark.needs("patch")
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("last", ["", "\n"])
def test_patch_changes_the_edited_lines_and_no_other_byte(encoding, line_end, last, tmp_path):
    before, after = (ENCODINGS[encoding]((text + last).replace("\n", line_end)) for text in (BEFORE, AFTER))
    assert patched(saved(tmp_path / "풀이 1.py", before), EDITS) == after


@pytest.mark.needs("patch")
def test_mixed_line_ends_stay_mixed(tmp_path):
    path = saved(tmp_path / "main.py", b"a = 1\r\nb = 2\nc = 3\r\n")
    assert (
        patched(path, [(2, "b = 2", "b = 2\nd = 4"), (3, "c = 3", "c = 5")])
        == b"a = 1\r\nb = 2\nd = 4\nc = 5\r\n"
    )


@pytest.mark.needs("patch")
@pytest.mark.parametrize("is_ascii", [False, True])
def test_in_a_notebook_the_right_one_of_equal_lines_is_changed(is_ascii, tmp_path):
    def notebook(second):
        line = "x = 0  # 처음"
        cells = [
            {"cell_type": "markdown", "source": [line]},
            {"cell_type": "code", "source": [line + "\n", "print(x)"], "outputs": [{"text": [line]}]},
            {"cell_type": "code", "source": [second + "\n", "print(x)"]},
        ]
        return json.dumps({"cells": cells}, indent=1, ensure_ascii=is_ascii).encode()

    path = saved(tmp_path / "main.ipynb", notebook("x = 0  # 처음"))
    assert patched(path, [(3, "x = 0  # 처음", "x = 1  # 처음")]) == notebook("x = 1  # 처음")


def test_there_is_no_patch_for_a_line_that_the_file_does_not_hold(tmp_path):
    assert (
        patch_for(
            read_source(saved(tmp_path / "main.py", b"a =\0 1\n" + b"b = 2\n" * 50)), [(1, "a = 1", "a = 2")]
        )
        is None
    )


def test_a_patch_is_ours_until_it_is_edited(tmp_path):
    patch = patch_for(read_source(saved(tmp_path / "main.py", BEFORE)), EDITS)
    assert is_own_patch(patch)
    assert not is_own_patch(patch.replace(b"-1", b"-2"))
    assert not is_own_patch(patch + b"a note\n")
