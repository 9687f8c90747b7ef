"""The languages, each an entry of data: its files, its toolchain, and the judge's flags and allowances."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sharkcheck.running.program import Limits
from sharkcheck.source import lexing

if TYPE_CHECKING:
    from sharkcheck.problem.record import Problem
    from sharkcheck.source.syntax import Grammar

UNSTATED_SECONDS, UNSTATED_MEMORY_MB = 10.0, 1024
"""The limits of a problem that gives none: more than nearly any judge allows."""


class Allowance(NamedTuple):
    """How the judge raises a problem's limit for one language: times a factor, plus a constant."""

    times: int = 1
    plus: int = 0

    def of(self, limit: float) -> float:
        return limit * self.times + self.plus


_AS_STATED = Allowance()


class Locator(NamedTuple):
    """How to ask a command, which may be a version manager's shim, where the real program is."""

    arguments: tuple[str, ...]
    answer: str = r"(.+)"
    """A pattern whose group is a path."""
    below: str = ""
    """The program's path relative to that one."""


class Installers(NamedTuple):
    """What to type, or where to go, to get a toolchain."""

    linux: str
    macos: str
    windows: str


class Tool(NamedTuple):
    commands: tuple[str, ...]
    """The names to look for on PATH, best first."""
    installers: Installers
    version_arguments: tuple[str, ...] = ("--version",)
    locator: Locator | None = None
    home_variable: str | None = None
    """An environment variable that chooses it, before PATH, by the folder that holds its `bin`."""
    command_variable: str | None = None
    """An environment variable that chooses it, before PATH, by a command with any flags."""
    environment: tuple[tuple[str, str], ...] = ()
    """Set while it compiles."""


@dataclass(frozen=True)
class Language:
    id: str
    name: str
    suffixes: tuple[str, ...]
    tool: Tool
    recipe: str
    """The module of `recipes` that adapts and compiles it."""
    syntax: lexing.Syntax
    hello: str
    """A program that prints 1, to see that the toolchain works."""
    compile_flags: tuple[str, ...] = ()
    run_flags: tuple[str, ...] = ()
    time: Allowance = _AS_STATED
    memory: Allowance = _AS_STATED
    grammar: Grammar | None = None
    """For its syntax tree, if sharkcheck needs one."""

    def limits(self, problem: Problem) -> Limits:
        """Return the problem's limits, with this language's allowances."""
        seconds = problem.seconds or UNSTATED_SECONDS
        memory_mb = int(self.memory.of(problem.memory_mb or UNSTATED_MEMORY_MB))
        return Limits(self.time.of(seconds) if problem.extra_time else seconds, memory_mb)


_GCC = Installers(
    "sudo apt install g++", "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT"
)
_PLAIN_GCC = (("LC_ALL", "C"), ("CCACHE_DISABLE", "1"))  # its messages are read, quotation marks and all
_JUDGE_MACROS = ("-DONLINE_JUDGE", "-DBOJ")
_PYTHON_FLAGS = ("-S", "-s", "-B", "-X", "utf8")  # no site hooks or packages, no .pyc files
# A JVM that cannot start would leave a log in the working folder.
_JAVAC_VERSION = ("-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:+ErrorFileToStderr", "-J-Xint", "-version")
# The flag only tells Node how large its stack is. That is 8 MiB on Windows, and just under 64 on macOS.
_NODE_STACK_KILOBYTES = {"win32": 7680, "darwin": 61440}.get(sys.platform, 65536)

PYTHON = Language(
    id="python",
    name="Python",
    suffixes=(".py", ".py3", ".pyw", ".ipynb"),
    tool=Tool((), Installers(*["https://www.python.org/downloads/"] * 3)),  # the one that runs sharkcheck
    recipe="python",
    syntax=lexing.PYTHON,
    hello="print(1)",
    run_flags=_PYTHON_FLAGS,
    time=Allowance(3, 2),
    memory=Allowance(2, 32),
    grammar="python",
)
PYPY = Language(
    id="pypy",
    name="PyPy",
    suffixes=(".pypy", ".pypy3"),
    tool=Tool(
        ("pypy3", "pypy"),
        Installers("sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"),
        locator=Locator(("-S", "-c", "import sys; print(sys.executable)")),
    ),
    recipe="python",
    syntax=lexing.PYTHON,
    hello="print(1)",
    run_flags=_PYTHON_FLAGS,
    time=Allowance(3, 2),
    memory=Allowance(2, 128),
    grammar="python",
)
C = Language(
    id="c",
    name="C",
    suffixes=(".c",),
    tool=Tool(("gcc", "clang", "cc"), _GCC, command_variable="CC", environment=_PLAIN_GCC),
    recipe="c",
    syntax=lexing.C,
    hello='#include <stdio.h>\nint main(void) { puts("1"); }',
    compile_flags=("-O2", "-std=gnu11", *_JUDGE_MACROS),
    grammar="c",
)
CPP = Language(
    id="cpp",
    name="C++",
    suffixes=(".cpp", ".cc", ".cxx", ".c++"),
    tool=Tool(("g++", "clang++", "c++"), _GCC, command_variable="CXX", environment=_PLAIN_GCC),
    recipe="c",
    syntax=lexing.C,
    hello='#include <cstdio>\nint main() { try { throw "1"; } catch (const char *it) { std::puts(it); } }',
    compile_flags=("-O2", "-std=gnu++17", *_JUDGE_MACROS),
    grammar="cpp",
)
JAVA = Language(
    id="java",
    name="Java",
    suffixes=(".java",),
    tool=Tool(
        ("javac",),
        Installers(
            "sudo apt install default-jdk-headless",
            "brew install --cask temurin",
            "winget install EclipseAdoptium.Temurin.21.JDK",
        ),
        version_arguments=_JAVAC_VERSION,
        locator=Locator(
            ("-J-XshowSettings:properties", *_JAVAC_VERSION), r"java\.home = (.+?)(?:[/\\]jre)?$", "bin/javac"
        ),
        home_variable="JAVA_HOME",
    ),
    recipe="java",
    syntax=lexing.JAVA,
    hello="class Main { public static void main(String[] args) { System.out.println(1); } }",
    compile_flags=("-encoding", "UTF-8"),
    run_flags=("-Xss512m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"),
    time=Allowance(2, 1),
    memory=Allowance(2, 16),
    grammar="java",
)
JAVASCRIPT = Language(
    id="javascript",
    name="JavaScript",
    suffixes=(".js", ".mjs", ".cjs"),
    tool=Tool(
        ("node", "nodejs"),
        Installers("sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"),
        locator=Locator(("-p", "process.execPath")),
    ),
    recipe="javascript",
    syntax=lexing.JAVASCRIPT,
    hello="console.log(1)",
    run_flags=(f"--stack-size={_NODE_STACK_KILOBYTES}",),
    time=Allowance(3, 2),
    memory=Allowance(2),
)
RUST = Language(
    id="rust",
    name="Rust",
    suffixes=(".rs",),
    tool=Tool(
        ("rustc",),
        Installers("https://rustup.rs", "https://rustup.rs", "winget install Rustlang.Rustup"),
        locator=Locator(("--print", "sysroot"), below="bin/rustc"),
    ),
    recipe="rust",
    syntax=lexing.RUST,
    hello='fn main() { println!("1"); }',
    compile_flags=("-O",),
    memory=Allowance(plus=16),
)
GO = Language(
    id="go",
    name="Go",
    suffixes=(".go",),
    tool=Tool(
        ("go",),
        Installers("sudo apt install golang-go", "brew install go", "winget install GoLang.Go"),
        version_arguments=("version",),
        locator=Locator(("env", "GOROOT"), below="bin/go"),
    ),
    recipe="go",
    syntax=lexing.GO,
    hello='package main\nimport "os"\nfunc main() { os.Stdout.WriteString("1") }',
    time=Allowance(plus=2),
    memory=Allowance(plus=512),
)

LANGUAGES = (PYTHON, PYPY, C, CPP, JAVA, JAVASCRIPT, RUST, GO)


def language_of(path: Path) -> Language | None:
    """Return the language that a path's suffix says, or None. `build` also looks at the text."""
    suffixes = [suffix.strip().lower() for suffix in path.suffixes[-2:]]
    if suffixes[-1:] == [".txt"]:  # Notepad adds it unasked
        suffixes.pop()
    for language in LANGUAGES:
        if suffixes and suffixes[-1] in language.suffixes:
            return language
    return None
