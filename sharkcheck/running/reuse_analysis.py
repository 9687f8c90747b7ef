"""Reuse analysis: whether a Python program can safely run many times in one interpreter.

A fork costs several times what a small case does. A program needs none if all that it can change is its own
globals, which are made anew, and the few things that the server restores or compares after each case. This
module allows only syntax and modules that are known to be that harmless. Any other program is forked.
"""

import ast
from typing import NamedTuple

_SAFE_MODULES = frozenset(
    """__future__ abc array bisect collections collections.abc copy dataclasses enum fractions functools heapq
    itertools math operator pprint queue re string time typing""".split()  # noqa: SIM905
)
_SAFE_ATTRIBUTES = {
    "sys": {"stdin", "stdout", "stderr", "exit", "setrecursionlimit", "getrecursionlimit"}
    | {"argv", "maxsize", "float_info", "platform", "version_info"},
    "os": {"read", "write", "fstat", "lseek"},
    "io": {"BytesIO", "StringIO", "open"},
}
_LOADED_BEFORE_FORK = _SAFE_MODULES | _SAFE_ATTRIBUTES.keys() | {"decimal", "numpy", "random", "threading"}

_UNSAFE_NAMES = frozenset(
    """breakpoint compile delattr eval exec getattr globals help locals setattr vars
    attrgetter methodcaller register tzset clock_settime process_time thread_time
    sys os io builtins dispatch_table""".split()  # noqa: SIM905
)
"""Names through which a program could reach the interpreter's own state."""
_HASHING_NAMES = frozenset({"set", "frozenset", "hash"})
_HARMLESS_SPECIALS = frozenset(
    """__name__ __file__ __init__ __slots__ __class__ __dict__ __getitem__ __setitem__ __contains__ __len__
    __next__ __lt__ __eq__ __hash__ __str__ __repr__ _replace _asdict _fields _make""".split()  # noqa: SIM905
)


class Analysis(NamedTuple):
    is_reusable: bool
    imports: list[str]
    """Modules that can be loaded ahead of the program."""
    names: list[str]
    """Every name that it uses. The server checks that those which belong to modules stay unchanged."""
    uses_hash_seed: bool
    """Whether it may depend on the hash seed, which decides the order of a set of strings."""


def analyse(source: bytes, *, is_generator: bool = False) -> Analysis:
    """Return what the warm server needs to know about a program. A generator's `random` is seeded anew."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # perhaps of a newer Python than this
        return Analysis(False, [], [], True)
    nodes = list(ast.walk(tree))
    imported = {module for node in nodes for module in _modules(node)}
    names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    names |= {node.name for node in nodes if isinstance(node, ast.alias)}
    names |= {node.id for node in nodes if isinstance(node, ast.Name)}
    safe = _SAFE_MODULES | _SAFE_ATTRIBUTES.keys() | ({"random"} if is_generator else set())
    is_reusable = imported <= safe and _SafetyCheck(nodes).accepts_all()
    has_sets = names & _HASHING_NAMES or any(isinstance(node, ast.Set | ast.SetComp) for node in nodes)
    uses_hash_seed = bool(has_sets or imported - _LOADED_BEFORE_FORK or any(map(_combines_views, nodes)))
    return Analysis(is_reusable, sorted(imported & _LOADED_BEFORE_FORK), sorted(names), uses_hash_seed)


def _combines_views(node: ast.AST) -> bool:
    """Return whether a node is like `one.keys() & other`, which makes a set."""
    sides = (node.left, node.right) if isinstance(node, ast.BinOp) else ()
    return any(getattr(getattr(side, "func", None), "attr", "") in ("keys", "items") for side in sides)


def _modules(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + (node.module or "")]
    return []


class _SafetyCheck:
    """Decides, node by node, whether a program stays away from the interpreter's own state."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        self._nodes = nodes
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self._restricted = {
            alias.asname or alias.name: _SAFE_ATTRIBUTES[alias.name]
            for node in nodes
            if isinstance(node, ast.Import)
            for alias in node.names
            if alias.name in _SAFE_ATTRIBUTES
        }

    def accepts_all(self) -> bool:
        return all(map(self._accepts, self._nodes))

    def _accepts(self, node: ast.AST) -> bool:
        match node:
            case ast.ImportFrom(module=module, names=aliases) if module in _SAFE_ATTRIBUTES:
                return all(alias.name in _SAFE_ATTRIBUTES[module] - {"open"} for alias in aliases)
            case ast.ImportFrom(names=aliases):
                return all(_is_harmless(alias.name) for alias in aliases)
            case ast.Name(id=name) if name in self._restricted:
                return self._takes_only(node, self._restricted[name])
            case ast.Name(id="__import__"):
                return self._imports_safely(self._parents[node])
            case ast.Name(id="open") | ast.Attribute(attr="open"):
                return _only_reads(node, self._parents[node])
            case ast.Name(id=name):
                return name not in _UNSAFE_NAMES and (name in _HARMLESS_SPECIALS or not _is_special(name))
            case ast.Attribute(value=ast.Name(id="self"), attr=name) if not _is_special(name):
                return True
            case ast.Attribute(attr=name):
                return _is_harmless(name)
            case ast.FunctionDef(name="__del__") | ast.AsyncFunctionDef():
                return False
            case ast.Try() | ast.With():  # an unfinished generator would run these as the interpreter ends
                return not any(isinstance(inner, ast.Yield | ast.YieldFrom) for inner in ast.walk(node))
        return True

    def _takes_only(self, module: ast.AST, allowed: set[str]) -> bool:
        parent = self._parents[module]
        return isinstance(parent, ast.Attribute) and parent.attr in allowed

    def _imports_safely(self, call: ast.AST) -> bool:
        match call:
            case ast.Call(args=[ast.Constant(value=str(name))]) if name in _SAFE_ATTRIBUTES:
                return self._takes_only(call, _SAFE_ATTRIBUTES[name])
        return False


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__") and name.strip("_") != ""


def _is_harmless(attribute: str) -> bool:
    return attribute in _HARMLESS_SPECIALS or not (attribute in _UNSAFE_NAMES or attribute.startswith("_"))


def _only_reads(function: ast.AST, call: ast.AST) -> bool:
    if not isinstance(call, ast.Call) or any(isinstance(each, ast.Starred) for each in call.args):
        return False
    modes = call.args[1:2] + [keyword.value for keyword in call.keywords if keyword.arg in ("mode", None)]
    reads = all(isinstance(mode, ast.Constant) and mode.value in ("r", "rb", "rt") for mode in modes)
    return reads and call.func is function
