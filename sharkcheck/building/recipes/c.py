"""C and C++: compiled as the judge does, and adapted where an error comes from another compiler's rules."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sharkcheck.building import common_messages, compiler, helpers
from sharkcheck.building.compiler import Compilation
from sharkcheck.building.languages import CPP
from sharkcheck.building.recipes import c_clashes, c_files, c_headers, c_helpers, c_streams, c_visual_studio
from sharkcheck.building.recipes.c_errors import Error, errors_in
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import Rejected, WorkingCopy
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

_MOST_ADAPTATIONS = 8
_MESSAGES = ("-fmax-errors=50", "-Wno-unused-result", "-Wno-narrowing", "-Wreturn-type")
# The judge's GCC only warns of these. Newer compilers stop.
_OLD_C = tuple(
    f"-Wno-error={habit}"
    for habit in (
        "implicit-function-declaration",
        "implicit-int",
        "int-conversion",
        "incompatible-pointer-types",
    )
)
STACK = {"win32": ("-Wl,--stack,536870912",), "darwin": ("-Wl,-stack_size,0x20000000",)}.get(sys.platform, ())
STATIC = () if sys.platform == "darwin" else ("-static", "-s")  # as on the judge, and it starts sooner
NEWER_STANDARD = "-std=gnu++2b"
# GCC 5 and 6, which many MinGWs still are, take the flag for C++17 but lack all of this.
_SINCE_CPP17 = (
    r"\bauto\s*&*\s*\[|\bif\s+constexpr\b|\bif\s*\([^;{}()]*;|\b(?:optional|variant|string_view|nullopt)\b"
    r"|\b(?:clamp|gcd|lcm|reduce|try_emplace)\s*\(|\b(?:vector|pair|tuple|array)\s+\w+\s*[({=]"
)
_THREADS = r"\b(?:pthread|j?thread\b|thrd_|future\b|call_once\b)"  # some MinGWs have no library for them


@dataclass
class Unit:
    """A working copy, and everything else that its compiler is given."""

    copy: WorkingCopy
    installed: Installed
    flags: list[str] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)
    """Included before the solution."""
    helpers: dict[str, WorkingCopy] = field(default_factory=dict)
    sources: list[str] = field(default_factory=list)
    """Those of the helpers that are compiled by themselves."""
    linking: Sequence[str] = STATIC

    def compile(self, *flags: str) -> Compilation:
        language = self.copy.language
        name = f"main{language.suffixes[0]}"
        has_threads = any(copy.first(_THREADS) for copy in (self.copy, *self.helpers.values()))
        arguments = [
            *language.compile_flags,
            *_MESSAGES,
            *(() if language is CPP else _OLD_C),
            *self.flags,
            *(word for header in self.headers for word in ("-include", header)),
            *flags,
            *(name, *(f"./{source}" for source in self.sources), "-o", compiler.EXECUTABLE, "-lm"),
            *(("-pthread",) if has_threads else ()),
            *self.linking,
            *STACK,
        ]
        files = {**helpers.texts(self.helpers), name: self.copy.text, **self.headers}
        return compiler.compiled(self.installed, arguments, files, self.copy.source.builds_in)


def build(copy: WorkingCopy, installed: Installed) -> Program:
    compilation = copy.compilation = compilable_unit(copy, installed).compile()
    if copy.language is CPP:
        _warn_of_missing_returns(copy, compilation)
    return compiler.native(compilation, installed)


def compilable_unit(copy: WorkingCopy, installed: Installed) -> Unit:
    """Adapt the copy until it compiles, and return its unit. Raise Rejected if it never does."""
    unit = Unit(copy, installed, [*copy.flags], c_files.redirect(copy))
    c_streams.propose_to_synchronise(copy)
    c_visual_studio.adapt_to_run(copy)
    if not unit.compile().succeeded or _compiles_as_adapted_on_windows(unit):
        unit.helpers = c_helpers.included(copy)
        for helper in copy.attach_helpers(unit.helpers):
            unit.headers |= c_files.redirect(helper)
        unit.flags += c_visual_studio.adapt_to_build(copy, unit.helpers)
    for _attempt in range(_MOST_ADAPTATIONS):
        compilation = unit.compile()
        if compilation.succeeded:
            return unit
        errors = errors_in(compilation.messages)
        if not _adapt(unit, errors):
            break
    if library := next((error.message for error in errors if "cannot find -l" in error.message), None):
        raise CannotCheck(_("The compiler does not work here: {reason}").format(reason=library))
    if (
        copy.language is CPP
        and any(error.line for error in errors)
        and unit.compile(NEWER_STANDARD).succeeded
    ):
        unit.flags.append(NEWER_STANDARD)
        copy.note(_("The file needs a newer standard than C++17. Submit it as C++20 or later."))
        return unit
    if copy.language is CPP and int(installed.version.partition(".")[0]) < 7 and copy.first(_SINCE_CPP17):
        message = _(
            "The file uses C++17, but this compiler, version {version}, is too old for it. Get a newer one."
        )
        raise CannotCheck(message.format(version=installed.version))
    if any(re.search(r"undefined.*\b_?(Win)?[mM]ain\b", error.message) for error in errors):
        raise Rejected([common_messages.unreachable_main(copy)])
    if any(error.message.startswith("relocation") for error in errors):
        raise Rejected([(_("The global arrays come to over 2 GB, which cannot be linked."), None)])
    # What follows the first error on a line is mostly caused by it.
    first_on_line: dict[int | None, str] = {}
    for error in errors:
        is_in_helper = error.place.rpartition(":")[0] in unit.helpers
        message = f"{error.place}: {error.message}" if is_in_helper else error.message
        first_on_line.setdefault(error.line or _first_use(copy, error), message)
    raise Rejected(((message, line) for line, message in first_on_line.items()), _missing_std(unit, errors))


def _compiles_as_adapted_on_windows(unit: Unit) -> bool:
    """Return whether to adapt a file that compiles. Windows compilers accept what a judge rejects."""
    if sys.platform != "win32":
        return False
    adapted = WorkingCopy(replace(unit.copy.source, text=unit.copy.text), unit.copy.language)
    return replace(unit, copy=adapted, flags=c_visual_studio.adapt_to_build(adapted, {})).compile().succeeded


def _adapt(unit: Unit, errors: list[Error]) -> bool:
    """Change the unit to get past these errors. Return whether anything was changed."""
    copy = unit.copy
    if unit.linking and any(
        re.search("cannot find -l|multiple definition", error.message) for error in errors
    ):
        unit.linking = ()
        return True
    if defining := c_helpers.defining(copy, unit.helpers, errors):
        unit.sources += defining
        unit.helpers = c_helpers.with_includes(copy, defining) | unit.helpers
        for helper in copy.attach_helpers({name: unit.helpers[name] for name in defining}):
            unit.headers |= c_files.redirect(helper)
        unit.flags += c_visual_studio.adapt_to_build(copy, unit.helpers)
        return True
    before = (copy.text, [*unit.flags])
    unit.flags += c_headers.replace_unknown(copy, errors)
    for error in errors:
        c_clashes.rename(copy, error)
    unit.flags += c_headers.supply_missing(copy, errors, unit.flags)
    return before != (copy.text, unit.flags)


def _missing_std(unit: Unit, errors: list[Error]) -> list[str]:
    """Return a sentence for the first error that `using namespace std` cures. The file is left as it is."""
    bare = c_headers.without_std(unit.copy, errors)
    if not bare:
        return []
    using = {"using_std.h": "namespace std {}\nusing namespace std;\n"}
    compilation = replace(unit, headers={**unit.headers, **using}).compile()
    left = (
        set()
        if compilation.succeeded
        else {(error.line, error.subject) for error in errors_in(compilation.messages)}
    )
    sentence = _(
        "Line {line} uses {name} without std::. Write std::{name}, "
        "or put using namespace std; after the includes."
    )
    return [sentence.format(line=line, name=name) for line, name in bare if (line, name) not in left][:1]


def _first_use(copy: WorkingCopy, error: Error) -> int | None:
    """Return the line that first uses the name in a linker's error, which has no line of its own."""
    use = copy.first(rf"\b{error.subject}\b") if error.subject else None
    return copy.line_at(use.start()) if use else None


def _warn_of_missing_returns(copy: WorkingCopy, compilation: Compilation) -> None:
    """Note each function that returns nothing but should. The judge's optimiser makes that a crash."""
    for line in re.findall(
        r"main\.cpp:(\d+):\d+: warning: (?:no return statement|.*not return a value \[)", compilation.messages
    ):
        note = _(
            "The function that ends on line {line} has a return type but returns nothing. "
            "With the judge's -O2 that can crash or hang; make it void."
        )
        copy.note(note, line)
