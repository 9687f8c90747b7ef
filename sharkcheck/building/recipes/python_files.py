"""Python that reads its input from a file, or writes its answer to one."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import partial

from sharkcheck.building import proposals
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.building.working_copy import MOST_OF_A_KIND, Edit, WorkingCopy, is_sample
from sharkcheck.i18n import _

# Standard input is a file, and is rewound, since a program may open its own twice.
_STDIN = "__import__('io').open(__import__('os').lseek(0, 0, 0), {mode!r}, closefd=False)"
_STDOUT = "__import__('sys').stdout"
_LOGGERS = ("basicConfig", "FileHandler", "RotatingFileHandler")
_ON_FOLDERS = ("chdir", "mkdir", "makedirs")
_REDIRECTED = ("open", "read_text", "read_bytes", "input", "FileInput", "StringIO", *_LOGGERS, *_ON_FOLDERS)

Redirection = tuple[str, Callable[[WorkingCopy, int], bool]]
"""What takes the place of a call, and the function that proposes that change."""


def redirections(tree: Tree) -> Iterator[Edit]:
    """Propose the standard streams in place of files, and yield the edits that are to be made."""
    for call in [call for call in tree.all(ast.Call) if _name(call) in _REDIRECTED][:MOST_OF_A_KIND]:
        for replacement, propose in _redirections(tree, call):
            if propose(tree.copy, call.lineno):
                yield tree.replace(call, replacement)
                break


def _name(call: ast.Call) -> str | None:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def _redirections(tree: Tree, call: ast.Call) -> list[Redirection]:
    owner = call.func.value if isinstance(call.func, ast.Attribute) else None
    name, module = _name(call), getattr(owner, "id", None)
    if name in tree.functions:
        return []
    if name == "open" and (owner is None or module in ("io", "codecs")):
        return _opening(tree, call, _argument(call, 0, "file"), _argument(call, 1, "mode"))
    if name == "open" and module != "os":
        return _opening(tree, call, owner, _argument(call, 0, "mode"))
    if name in ("read_text", "read_bytes") and owner:
        return [
            (_STDIN.format(mode="r" if name == "read_text" else "rb") + ".read()", proposals.input_from_file)
        ]
    if name in ("input", "FileInput") and module == "fileinput" and call.args:
        return [("fileinput.input('-')", proposals.input_from_file)]
    if name == "StringIO" and call.args and _is_sample(tree, call.args[0]):
        return [(_STDIN.format(mode="r"), proposals.input_from_string)]
    if name == "chdir":
        return [("()", _propose_no_chdir)]
    if name in _ON_FOLDERS and _allows_an_existing_folder(tree, call):
        return [("()", _propose_no_mkdir)]
    if name in _LOGGERS and _argument(call, 0, "filename"):
        return [(_with_another_log(call), proposals.log_elsewhere)]
    return []


def _with_another_log(call: ast.Call) -> str:
    log = ast.Constant(proposals.LOG)
    keywords = [ast.keyword(given.arg, log) if given.arg == "filename" else given for given in call.keywords]
    return ast.unparse(ast.Call(call.func, [log, *call.args[1:]] if call.args else [], keywords))


def _allows_an_existing_folder(tree: Tree, call: ast.Call) -> bool:
    """Return whether a mkdir is safe to skip. Any other may fail by the program's own fault."""
    if any(given.arg == "exist_ok" and getattr(given.value, "value", None) for given in call.keywords):
        return True
    guard = tree.parent.get(tree.parent[call])
    return isinstance(guard, ast.If) and bool(
        re.match(r"not .*(?:exists|is_?dir)\(", ast.unparse(guard.test))
    )


def _propose_no_mkdir(copy: WorkingCopy, line: int) -> bool:
    return copy.propose(_("Line {line} makes a folder where a judge may not allow it. It was skipped."), line)


def _propose_no_chdir(copy: WorkingCopy, line: int) -> bool:
    note = _("Line {line} changes to a folder that a judge does not have. It was skipped.")
    return copy.propose(note, line)


def _opening(tree: Tree, call: ast.Call, path: ast.expr | None, how: ast.expr | None) -> list[Redirection]:
    mode = "r" if how is None else getattr(how, "value", None)
    if path is None or not isinstance(mode, str) or _is_descriptor(tree, path):
        return []
    if "r" in mode:
        return [(_STDIN.format(mode="rb" if "b" in mode else "r"), proposals.input_from_file)]
    output = f"({_STDOUT}.buffer)" if "b" in mode else f"({_STDOUT})"
    if "/dev/stdout" in ast.unparse(path) or _takes_the_answer(tree, call, path):
        return [(output, proposals.output_to_file)]
    log = f"__import__('io').open({proposals.LOG!r}, {mode!r})"
    return [(output, partial(proposals.output_to_file, purpose="output")), (log, proposals.log_elsewhere)]


def _argument(call: ast.Call, position: int, keyword: str) -> ast.expr | None:
    if position < len(call.args):
        return call.args[position]
    return next((given.value for given in call.keywords if given.arg == keyword), None)


def _is_descriptor(tree: Tree, path: ast.expr) -> bool:
    return all(re.fullmatch(r"\d+|.*\.fileno\(\)", ast.unparse(value)) for value in _values(tree, path))


def _values(tree: Tree, expression: ast.expr) -> list[ast.expr]:
    """Return every value that is assigned to a variable, or else the expression itself."""
    given = [
        assignment.value
        for assignment in tree.all(ast.Assign)
        if isinstance(expression, ast.Name) and getattr(assignment.targets[0], "id", None) == expression.id
    ]
    return given or [expression]


def _takes_the_answer(tree: Tree, call: ast.Call, path: ast.expr) -> bool:
    """Return whether a file that is opened gets the answer, and is not a log."""
    holder = tree.parent[call]
    target = holder.targets[0] if isinstance(holder, ast.Assign) else getattr(holder, "optional_vars", None)
    name = re.escape(ast.unparse(target)) if target else r"open\b"
    if name.endswith("stderr") or "devnull" in ast.unparse(path):
        return False
    if name.endswith("stdout") or tree.copy.first(rf"\bstdout\s*=\s*{name}|redirect_stdout\(\s*{name}"):
        return True
    if tree.copy.is_helper:  # the solution may do the printing
        return False
    prints = [call for call in tree.all(ast.Call) if _name(call) == "print"]
    return all("file" in (given.arg for given in call.keywords) for call in prints) and not tree.copy.first(
        r"\bstdout\b"
    )


def _is_sample(tree: Tree, value: ast.expr) -> bool:
    """Return whether this is a literal that looks like an input, or a variable that only holds one."""
    while isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute) and not value.args:
        value = value.func.value  # .strip()
    texts = [given.value if isinstance(given, ast.Constant) else None for given in _values(tree, value)]
    return all(isinstance(text, str) and is_sample(text) for text in texts)
