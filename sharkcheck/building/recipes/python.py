"""Python and PyPy. The checks and the edits are made on the syntax tree, with no process started."""

import ast
import os
import re
import sys
import threading
import warnings
from contextlib import suppress

from sharkcheck.building import cache, helpers
from sharkcheck.building.recipes import python_files, python_imports, python_notebook
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import Edit, Rejected, WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.running.program import Program
from sharkcheck.source.reading import is_notebook

SCRIPT = "main.py"

_WARNINGS_LOCK = threading.Lock()


def build(copy: WorkingCopy, installed: Installed) -> Program:
    if in_notebook := is_notebook(copy.source.path):
        python_notebook.note(copy)
        copy.apply(python_notebook.shown_value(_tree(copy)))
    tree = _tree(copy)
    imports = python_imports.resolve(tree)
    scripts = python_notebook.scripts(copy, imports) if in_notebook else ()
    copy.apply([*imports.edits, *scripts, *python_files.redirections(tree), *_exits(tree)])
    for helper in copy.attach_helpers(imports.helpers):
        with suppress(Rejected):  # the import will tell
            its_tree = _tree(helper)
            helper.apply([*python_files.redirections(its_tree), *_exits(its_tree)])
    script = "__main__.py" if SCRIPT in imports.helpers else SCRIPT
    files = {**helpers.texts(imports.helpers), script: copy.text}
    folder = cache.folder_with(files, under=copy.source.builds_in)
    numpy_folder = imports.numpy_folder
    searched = [*(folder / root for root in imports.roots if root), *filter(None, [numpy_folder])]
    environment = {"PYTHONPATH": os.pathsep.join(map(str, searched)), "OPENBLAS_NUM_THREADS": "1"}
    return Program(
        (str(installed.program), *copy.language.run_flags),
        entry=str(folder / script),
        warm="python",
        visible=(folder, *installed.visible, *filter(None, [numpy_folder])),
        environment=environment if searched else {},
    )


def _tree(copy: WorkingCopy) -> Tree:
    _drop_coding_cookie(copy)
    return Tree(copy, _parse(copy))


def _drop_coding_cookie(copy: WorkingCopy) -> None:
    """Disable a `# coding:` comment. The copy is in UTF-8, whatever the file was in."""
    for number, line in enumerate(copy.text.split("\n", 2)[:2]):
        if cookie := re.match(r"\s*#.*?coding[:=]", line):
            start = cookie.end() - 1 + number * (copy.text.index("\n") + 1)
            copy.apply([Edit(start, start + 1, " ")])


def _parse(copy: WorkingCopy) -> ast.Module:
    try:
        with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
            module = ast.parse(copy.text, "<solution>")
            compile(module, "<solution>", "exec", dont_inherit=True)
    except SyntaxError as error:
        if "f-string" in error.msg and sys.version_info < (3, 12):
            copy.note(_("sharkcheck runs on Python 3.11 here. Python 3.12 allows more inside an f-string."))
        raise Rejected([(f"{type(error).__name__}: {error.msg}", error.lineno)]) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Rejected([(f"{type(error).__name__}: {error}", None)]) from None
    return module


def _exits(tree: Tree) -> list[Edit]:
    """Return edits that turn `exit` and `quit` into `sys.exit`. They need `site`, which is not loaded."""
    return [
        tree.replace(use, "__import__('sys').exit")
        for name in {"exit", "quit"} - tree.functions - tree.imported
        for use in tree.uses.get(name, [])
        if name not in tree.assigned or getattr(tree.parent[use], "func", None) is use
    ]
