"""The names in a Java file: its package and types, and the library's classes that it forgot to import."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.source import lexing

NAME = r"[^\s!-#%-/:-@\[-^`{-~]+"  # anything but ASCII punctuation: a name may hold combining marks
PACKAGE = r"\A\s*(package\s+([^;\n]+?)\s*;)"
MAIN = r"\bvoid\s+main\s*\(\s*(?:final\s+)?(?:java\.lang\.)?String\b[^,()]*\)"

_PUBLIC_TYPE = rf"\b(public)\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+({NAME})"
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
    end: int


def types(copy: WorkingCopy) -> list[Type]:
    """Return the types that a file declares, outer ones before those inside them."""
    declarations = copy.find(
        rf"(?<![\w$.])(?:class|interface|enum|record(?=\s+{NAME}\s*[(<]))\s+({NAME})[^;{{]{{0,300}}{{"
    )
    return [
        Type(found[1], found.start(), lexing.closing(copy.code, found.end() - 1)) for found in declarations
    ]


def around(declared: list[Type], offset: int) -> list[Type]:
    """Return the types that enclose an offset, outermost first."""
    return [each for each in declared if each.start <= offset < each.end]


def public_types(copy: WorkingCopy) -> list[re.Match[str]]:
    """Return the top-level ones: each match has the word `public`, and the name."""
    declared = types(copy)
    return [found for found in copy.find(_PUBLIC_TYPE) if not around(declared, found.start())]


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
