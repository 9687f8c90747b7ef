import json

import pytest

from sharkcheck.building.source import MAX_BYTES, read_source
from sharkcheck.checking.folders import solutions_in
from sharkcheck.errors import CannotCheck
from tests.sharkcheck.building.trying import adapted, assert_adds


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
