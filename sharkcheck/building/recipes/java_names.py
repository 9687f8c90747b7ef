"""The names in a Java file: its package and types, and the library's classes that it forgot to import."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tree_sitter import Node

from sharkcheck.building.working_copy import Edit, WorkingCopy
from sharkcheck.i18n import _

NAME = r"[^\s!-#%-/:-@\[-^`{-~]+"  # anything but ASCII punctuation: a name may hold combining marks
PACKAGE = r"\A\s*(package\s+([^;\n]+?)\s*;)"  # an editor writes any folder's name, legal or not

_TYPES = tuple(f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type"))
_CLASSES = {
    "java.io": """BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream
        DataInputStream File FileInputStream FileNotFoundException FileOutputStream FileReader FileWriter
        IOException InputStream InputStreamReader OutputStream OutputStreamWriter PrintStream PrintWriter
        StreamTokenizer StringReader""",
    "java.util": """ArrayDeque ArrayList Arrays BitSet Collection Collections Comparator Deque HashMap HashSet
        Iterator LinkedHashMap LinkedHashSet LinkedList List Map Objects Optional PriorityQueue Queue Random
        Scanner Set Stack StringTokenizer TreeMap TreeSet Vector""",
    "java.util.stream": "Collectors IntStream Stream",
}
PACKAGE_OF = {name: package for package, names in _CLASSES.items() for name in names.split()}


class Type(NamedTuple):
    name: str
    start: int
    """The offset of its name."""
    node: Node


def types(copy: WorkingCopy, *, top_level: bool = False) -> list[Type]:
    """Return the types that a file declares, outer ones before those inside them."""
    tree = copy.tree
    return [
        Type(tree.of(name), name.start_byte, node)
        for node in (tree.root.children if top_level else tree.nodes)
        if node.type in _TYPES and (name := node.child_by_field_name("name"))
    ]


def around(declared: list[Type], offset: int) -> list[Type]:
    """Return the types that enclose an offset, outermost first."""
    return [each for each in declared if each.start <= offset < each.node.end_byte]


def public_types(copy: WorkingCopy) -> list[tuple[str, Edit]]:
    """Return the top-level ones, each with the edit that drops the word `public`."""
    return [
        (each.name, Edit.of(word, ""))
        for each in types(copy, top_level=True)
        for word in each.node.children[0].children
        if word.type == "public"
    ]


def in_ascii(name: str) -> str:
    return name if name.isascii() else "Named_" + name.encode("punycode").decode().replace("-", "_")


def unknown(errors: Iterable[tuple[str, int | None]]) -> dict[str, int]:
    """Return the names that javac could not find, and which may be classes, each with its first line."""
    lines: dict[str, int] = {}
    for message, line in errors:
        found = re.fullmatch(
            r"cannot find symbol: (?:class|variable) (\S+)|package ([^.]+) does not exist", message
        )
        if found and line:
            lines.setdefault(found[1] or found[2], line)
    return lines


def missing_imports(names: dict[str, int]) -> Iterator[str]:
    sentence = _("Line {line} uses {name}, which is not imported. Put import {package}.*; at the top.")
    for package in _CLASSES:
        if name := next((name for name in names if PACKAGE_OF.get(name) == package), None):
            yield sentence.format(line=names[name], name=name, package=package)
