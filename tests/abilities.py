"""What a test can ask of the machine with the `can` marker. Each is found by trying it."""

import ctypes
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from sharkcheck.building import compiler, toolchain
from sharkcheck.building.languages import CPP
from sharkcheck.errors import CannotCheck

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


@cache
def compiles(text, *flags):
    with suppress(CannotCheck):
        arguments = (*flags, "main.cpp", "-o", compiler.EXECUTABLE)
        files = {"main.cpp": text + "\nint main() {}\n"}
        return compiler.compiled(toolchain.require(CPP), arguments, files).succeeded
    return False


def sanitizes():
    return compiles("", "-fsanitize=address,undefined")


@cache
def links():
    """Windows asks for a privilege. Wine reports success, and makes nothing."""
    with tempfile.TemporaryDirectory() as folder:
        link = Path(folder, "link")
        with suppress(OSError):
            link.symlink_to("target")
        return link.is_symlink()


ALL = {
    "link": (links, "this user cannot make symbolic links"),
    "sanitize": (sanitizes, "the C++ compiler has no libraries for its sanitizers"),
    "compile C++20": (
        lambda: compiles("consteval int none() { return 0; }", "-std=gnu++2b"),
        "the C++ compiler is too old for C++20",
    ),
    "use libstdc++": (
        lambda: compiles("#include <vector>\nint version = __GLIBCXX__;"),
        "the C++ library is not libstdc++, whose assertions this needs",
    ),
}
