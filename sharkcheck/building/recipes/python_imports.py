"""What a Python solution imports that a judge lacks: an editor's unused imports, helper files, and numpy."""

import ast
import posixpath
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from importlib.machinery import PathFinder
from pathlib import Path

from sharkcheck.building import common_messages, helpers, proposals
from sharkcheck.building.languages import PYTHON
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.building.working_copy import Edit, Purpose, WorkingCopy
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

# Editors add imports of these unasked, on seeing names like `left` or `reverse`.
_NOT_FOR_A_JUDGE = "antigravity idlelib msilib msvcrt nt this tkinter turtle turtledemo winreg winsound"
_NOT_EVERYWHERE = """aifc asynchat asyncore audioop cgi cgitb chunk crypt curses dbm distutils ensurepip fcntl
    grp imghdr imp lib2to3 mailcap nis nntplib ossaudiodev pipes posix pty pwd readline resource smtpd sndhdr
    spwd sunau syslog telnetlib termios tty uu xdrlib"""
_STANDARD = sys.stdlib_module_names | {"pypyjit", "__pypy__"}
_NUMPY = "numpy"

Import = ast.Import | ast.ImportFrom


@dataclass
class Imports:
    roots: list[str]
    """The folders in which modules are sought, from the solution's own."""
    edits: list[Edit] = field(default_factory=list)
    helpers: dict[str, WorkingCopy] = field(default_factory=dict)
    numpy_folder: Path | None = None
    """The folder that holds our own numpy, if the solution uses it."""
    foreign: dict[str, int] = field(default_factory=dict)
    """A sentence for each other package that it needs, with the line."""


def resolve(tree: Tree) -> Imports:
    """Propose a change for each import that a judge lacks, and return what the build needs for them."""
    imports = Imports(_roots(tree))
    statements: list[Import] = [*tree.all(ast.Import), *tree.all(ast.ImportFrom)]
    for node in sorted(statements, key=lambda node: node.lineno):
        kept = [alias for alias in node.names if not _is_left_out(tree, node, alias, imports.roots)]
        for alias in kept:
            _provide(tree, node, alias, imports)
        if kept != node.names:
            node.names = kept
            imports.edits.append(tree.replace(node, ast.unparse(node) if kept else "()"))
    for sentence, line in imports.foreign.items():
        tree.copy.likely_causes.append(sentence)
        if imports.numpy_folder:  # so the import may well succeed here
            tree.copy.warn(sentence, line)
    return imports


def _roots(tree: Tree) -> list[str]:
    """Return the solution's folder and the subfolders that it puts on `sys.path`, in Python's order."""
    roots = [""]
    for call in tree.all(ast.Call):
        match call.func:
            case ast.Attribute(ast.Attribute(ast.Name("sys"), "path"), "append" | "insert" as method):
                if helpers.is_folder_beside(tree.copy, root := _path_in(call)):
                    at_front = method == "insert" and [*map(ast.unparse, call.args[:1])] == ["0"]
                    roots.insert(0 if at_front else len(roots), root)
    return list(dict.fromkeys(roots))


def _path_in(call: ast.Call) -> str:
    """Return a call's strings as a path: `lib/a` for `join(dirname(__file__), "lib", "a")`."""
    constants = [node for node in ast.walk(call) if isinstance(node, ast.Constant)]
    in_order = sorted(constants, key=lambda node: (node.lineno, node.col_offset))
    pieces = "/".join(node.value for node in in_order if isinstance(node.value, str))
    return "/".join(part for part in re.split(r"[/\\]", pieces) if part not in ("", "."))


def _module(node: Import, alias: ast.alias) -> str:
    return alias.name if isinstance(node, ast.Import) else "." * node.level + (node.module or "")


def _package(module: str) -> str:
    return module.partition(".")[0] or module


def _purpose(tree: Tree, node: Import, package: str) -> Purpose:
    """Return when to change an import. One at the top level is sure to run; any other may not be."""
    is_lacking = package not in _STANDARD or package in _NOT_FOR_A_JUDGE.split()
    return "judge" if is_lacking and isinstance(tree.parent[node], ast.Module) else "run"


def _is_left_out(tree: Tree, node: Import, alias: ast.alias, roots: list[str]) -> bool:
    module = _module(node, alias)
    package = _package(module)
    is_doubtful = package not in _STANDARD or package in f"{_NOT_FOR_A_JUDGE} {_NOT_EVERYWHERE}".split()
    if not is_doubtful or _is_used(tree, alias):
        return False
    is_here = package == _NUMPY or helpers.gather(
        tree.copy, _files(tree.copy, module, [alias.name], "", roots)
    )
    return proposals.unused_import(
        tree.copy, node.lineno, module, "run" if is_here else _purpose(tree, node, package)
    )


def _is_used(tree: Tree, alias: ast.alias) -> bool:
    if alias.name == "*":
        return tree.has_unbound_names
    return tree.reads_import(alias.asname or alias.name.partition(".")[0])


def _provide(tree: Tree, node: Import, alias: ast.alias, imports: Imports) -> None:
    copy, module = tree.copy, _module(node, alias)
    package = _package(module)
    purpose = _purpose(tree, node, package)
    if found := with_imports(copy, _files(copy, module, [alias.name], "", imports.roots), imports.roots):
        if proposals.helper_files(copy, node.lineno, found, purpose):
            imports.helpers |= found
            if any(helper.first(rf"\b(?:import|from)\s+{_NUMPY}\b") for helper in found.values()):
                imports.numpy_folder = _provide_numpy(copy, node.lineno, "judge")
    elif package == _NUMPY:
        imports.numpy_folder = _provide_numpy(copy, node.lineno, purpose) or imports.numpy_folder
    elif package not in _STANDARD and not tree.enclosing(node, ast.Try):
        imports.foreign[common_messages.foreign_module(node.lineno, package)] = node.lineno


def with_imports(copy: WorkingCopy, names: Iterable[str], roots: list[str]) -> dict[str, WorkingCopy]:
    return helpers.gather(copy, names, partial(_references, copy, roots=roots))


def _root_of(copy: WorkingCopy, package: str, roots: list[str]) -> str:
    """Return the first of `roots` that holds a package."""
    paths = {root: posixpath.join(root, package) for root in roots}
    having = (
        root
        for root, path in paths.items()
        if helpers.beside(copy, f"{path}.py") or helpers.is_folder_beside(copy, path)
    )
    return next(having, "") if len(roots) > 1 else ""


def _files(copy: WorkingCopy, module: str, names: list[str], folder: str, roots: list[str]) -> Iterator[str]:
    """Yield the files that an import of `names` from `module`, in a file in `folder`, may load."""
    dots = len(module) - len(module.lstrip("."))
    start = posixpath.join(folder, *[".."] * (dots - 1)) if dots else _root_of(copy, _package(module), roots)
    parts = list(filter(None, module.split(".")))
    for path in [
        *(parts[:length] for length in range(1, len(parts) + 1)),
        *([*parts, name] for name in names),
    ]:
        stem = posixpath.join(start, *path)
        yield from (f"{stem}.py", f"{stem}/__init__.py")


def _references(copy: WorkingCopy, helper: WorkingCopy, folder: str, roots: list[str]) -> Iterator[str]:
    """Yield the files that a helper may import. It is read by pattern, since it need not parse."""
    for found in helper.find(r"(?:\bfrom\s+([\w.]+)\s*)?\bimport\b\s*(\([^()]*\)|[^;\n]*)"):
        names = [part.split()[0] for part in found[2].strip("()").split(",") if part.strip()]
        for module in [found[1]] if found[1] else names:
            if _package(module) not in _STANDARD:
                yield from _files(copy, module, names if found[1] else [], folder, roots)


def _provide_numpy(copy: WorkingCopy, line: int, purpose: Purpose) -> Path | None:
    note = _("Line {line} imports numpy. It was provided here, but most judges lack it.")
    if not copy.propose(note, line, purpose):
        return None
    found = PathFinder.find_spec(_NUMPY)
    if copy.language is not PYTHON or found is None or found.origin is None:
        message = _("Line {line} imports numpy, which only Python has here. Try --language python.")
        raise CannotCheck(message.format(line=line))
    return Path(found.origin).parents[1]
