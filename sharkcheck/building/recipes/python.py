"""Python and PyPy. The checks and the edits are made on the syntax tree, with no process started."""

import ast
import os
import re
import sys
import threading
import warnings
from contextlib import suppress

from sharkcheck.building import cache, helpers
from sharkcheck.building.draft import Draft, Edit, Rejected
from sharkcheck.building.recipes import python_files, python_imports, python_notebook
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.building.source import is_notebook
from sharkcheck.building.toolchain import Installed
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

SCRIPT = "main.py"

_WARNINGS_LOCK = threading.Lock()


def build(draft: Draft, installed: Installed) -> Program:
    if in_notebook := is_notebook(draft.source.path):
        python_notebook.note(draft)
        draft.apply(python_notebook.shown_value(_tree(draft)))
    tree = _tree(draft)
    imports = python_imports.resolve(tree)
    scripts = python_notebook.scripts(draft, imports) if in_notebook else ()
    draft.apply([*imports.edits, *scripts, *python_files.redirections(tree), *_exits(tree)])
    for helper in draft.adopt(imports.helpers):
        with suppress(Rejected):  # the import will tell
            its_tree = _tree(helper)
            helper.apply([*python_files.redirections(its_tree), *_exits(its_tree)])
    script = "__main__.py" if SCRIPT in imports.helpers else SCRIPT
    folder = cache.folder_with({**helpers.texts(imports.helpers), script: draft.text})
    lent = imports.lent
    searched = [*(folder / root for root in imports.roots if root), *filter(None, [lent])]
    environment = {"PYTHONPATH": os.pathsep.join(map(str, searched)), "OPENBLAS_NUM_THREADS": "1"}
    return Program(
        (str(installed.program), *draft.language.run_flags),
        entry=str(folder / script),
        warm="python",
        visible=(folder, *installed.visible, *filter(None, [lent])),
        environment=environment if searched else {},
    )


def _tree(draft: Draft) -> Tree:
    _drop_coding_cookie(draft)
    return Tree(draft, _parse(draft))


def _drop_coding_cookie(draft: Draft) -> None:
    """The copy is in UTF-8, whatever the file was in."""
    for number, line in enumerate(draft.text.split("\n", 2)[:2]):
        if cookie := re.match(r"\s*#.*?coding[:=]", line):
            start = cookie.end() - 1 + number * (draft.text.index("\n") + 1)
            draft.apply([Edit(start, start + 1, " ")])


def _parse(draft: Draft) -> ast.Module:
    try:
        with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
            module = ast.parse(draft.text, "<solution>")
            compile(module, "<solution>", "exec", dont_inherit=True)
    except SyntaxError as error:
        if "f-string" in error.msg and sys.version_info < (3, 12):
            draft.note(_("sharkcheck runs on Python 3.11 here. Python 3.12 allows more inside an f-string."))
        raise Rejected([(f"{type(error).__name__}: {error.msg}", error.lineno)]) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Rejected([(f"{type(error).__name__}: {error}", None)]) from None
    return module


def _exits(tree: Tree) -> list[Edit]:
    """`exit` and `quit` come from the `site` module, which is not loaded."""
    return [
        tree.replace(use, "__import__('sys').exit")
        for name in {"exit", "quit"} - tree.functions - tree.imported
        for use in tree.uses.get(name, [])
        if name not in tree.assigned or getattr(tree.parent[use], "func", None) is use
    ]
