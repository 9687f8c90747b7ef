import json

import pytest

from sharkcheck.checking.folders import solutions_in
from sharkcheck.errors import CannotCheck
from sharkcheck.source.reading import MAX_BYTES, read_source
from tests.sharkcheck.building.trying import adapted, assert_adds, run_of


def notebook(path, *cells, language="python", output=""):
    code = [{"cell_type": "code", "source": cell.splitlines(True), "outputs": [output]} for cell in cells]
    cells = [{"cell_type": "markdown", "source": "# 풀이"}, *code]
    content = {"cells": cells, "metadata": {"kernelspec": {"language": language}}, "nbformat": 4}
    path.write_text(json.dumps(content, ensure_ascii=False, indent=1), encoding="utf-8")
    return path


def test_the_code_cells_run_in_order_without_their_magics(tmp_path):
    path = notebook(
        tmp_path / "상어.ipynb",
        "from google.colab import drive\ndrive.mount('/content/drive')  # 연결",
        "! pip install rich",
        "pip install rich",
        "sum?\n?len\nfiles = !ls\nhere = %pwd",
        "!pip install tqdm\nif True:\n    %cd /content",
        "%%writefile input.txt\n1 2",
        "",
        "%%time\n합 = (sum(map(int, input().split()))\n    %1000)\ntext = '''\n%cd\n'''",
        "assert text == '\\n%cd\\n'\n%time print(합)",
        output="x" * MAX_BYTES,
    )
    built = adapted(read_source(path))
    assert_adds(built)
    assert [(warning.kind, warning.line) for warning in built.warnings] == [("needs-changes", None)]
    assert solutions_in([tmp_path])[0] == [path]


SCRIPT = "def add(line): return sum(map(int, line.split()))\nif __name__ == '__main__': text = input()"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["adding.py", "23290.py"])
def test_a_script_that_is_run_is_a_helper(tmp_path, name):
    (tmp_path / name).write_text(SCRIPT)
    cells = (f"%run {name}", "%run missing.py", "total = %time add(text)", "print(total)")
    built = adapted(read_source(notebook(tmp_path / "a.ipynb", *cells)))
    assert_adds(built)
    assert (built.helpers, len(built.warnings)) == ((name,), 2)


def test_a_script_that_a_cell_writes_is_not_taken_from_beside_it(tmp_path):
    (tmp_path / "a.py").write_text(SCRIPT)
    cells = ("%%writefile a.py\nadd = len\ntext = ''", "%run a.py", "print(add(text))")
    built = adapted(read_source(notebook(tmp_path / "a.ipynb", *cells)))
    assert (built.helpers, run_of(built).output.split()) == ((), ["0"])


@pytest.mark.parametrize(
    ("last", "is_shown"), [("sum(\n  numbers)  # 합", True), ("print(sum(numbers)); numbers", False)]
)
def test_the_last_value_is_shown_if_nothing_is_printed(tmp_path, last, is_shown):
    path = notebook(tmp_path / "a.ipynb", "numbers = list(map(int, input().split()))", last)
    built = adapted(read_source(path))
    assert_adds(built)
    assert [warning.line for warning in built.warnings if "needs print" in warning.message] == [2] * is_shown
    assert built.likely_causes == ()


def test_what_is_no_program_is_refused_with_the_cause(tmp_path):
    with pytest.raises(CannotCheck, match="no code"):
        read_source(notebook(tmp_path / "a.ipynb", "", "\n"))
    with pytest.raises(CannotCheck, match="is in julia"):
        read_source(notebook(tmp_path / "a.ipynb", "println(1)", language="julia"))


@pytest.mark.parametrize("text", ['{"cells": [', "[]", '{"cells": [{"cell_type": "code", "source": 1}]}'])
def test_a_damaged_notebook_is_refused(tmp_path, text):
    (tmp_path / "a.ipynb").write_text(text)
    with pytest.raises(CannotCheck, match="damaged"):
        read_source(tmp_path / "a.ipynb")
