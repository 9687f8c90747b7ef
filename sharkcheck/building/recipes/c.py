"""C and C++: compiled as the judge does, and repaired where an error is another compiler's habit."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sharkcheck.building import compiler, helpers, remarks
from sharkcheck.building.compiler import Outcome
from sharkcheck.building.draft import Draft, Rejected
from sharkcheck.building.languages import CPP
from sharkcheck.building.recipes import c_clashes, c_files, c_headers, c_helpers, c_streams, c_visual_studio
from sharkcheck.building.recipes.c_errors import Error, errors_in
from sharkcheck.building.toolchain import Installed
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

_MOST_REPAIRS = 8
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
_STACK = {"win32": ("-Wl,--stack,536870912",), "darwin": ("-Wl,-stack_size,0x20000000",)}.get(
    sys.platform, ()
)
_STATIC = () if sys.platform == "darwin" else ("-static", "-s")  # as on the judge, and it starts sooner
_NEWER_STANDARD = "-std=gnu++2b"
# GCC 5 and 6, which many MinGWs still are, take the flag for C++17 but lack all of this.
_SINCE_CPP17 = (
    r"\bauto\s*&*\s*\[|\bif\s+constexpr\b|\bif\s*\([^;{}()]*;|\b(?:optional|variant|string_view|nullopt)\b"
    r"|\b(?:clamp|gcd|lcm|reduce|try_emplace)\s*\(|\b(?:vector|pair|tuple|array)\s+\w+\s*[({=]"
)
_THREADS = r"\b(?:pthread|j?thread\b|thrd_|future\b|call_once\b)"  # some MinGWs have no library for them


@dataclass
class Unit:
    """A draft, and all else that its compiler is given."""

    draft: Draft
    installed: Installed
    flags: list[str] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)
    """Included before the draft."""
    helpers: dict[str, Draft] = field(default_factory=dict)
    sources: list[str] = field(default_factory=list)
    """Those of the helpers that are compiled by themselves."""
    linking: Sequence[str] = _STATIC

    def compile(self, *flags: str) -> Outcome:
        language = self.draft.language
        name = f"main{language.suffixes[0]}"
        has_threads = any(draft.first(_THREADS) for draft in (self.draft, *self.helpers.values()))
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
            *_STACK,
        ]
        files = {**helpers.texts(self.helpers), name: self.draft.text, **self.headers}
        return compiler.compiled(self.installed, arguments, files, {"CCACHE_DISABLE": "1"})


def build(draft: Draft, installed: Installed) -> Program:
    outcome = settled(draft, installed).compile()
    if draft.language is CPP:
        _warn_of_missing_returns(draft, outcome)
    return compiler.native(outcome, installed)


def settled(draft: Draft, installed: Installed) -> Unit:
    """The unit that compiles."""
    unit = Unit(draft, installed, headers=c_files.redirect(draft))
    c_streams.offer_to_synchronise(draft)
    c_visual_studio.adapt_to_run(draft)
    if not unit.compile().succeeded or _hides_visual_studio(unit):
        unit.helpers = c_helpers.included(draft)
        for helper in draft.adopt(unit.helpers):
            unit.headers |= c_files.redirect(helper)
        unit.flags += c_visual_studio.adapt_to_build(draft, unit.helpers)
    for _repair in range(_MOST_REPAIRS):
        outcome = unit.compile()
        if outcome.succeeded:
            return unit
        errors = errors_in(outcome.messages)
        if not _repaired(unit, errors):
            break
    if library := next((error.message for error in errors if "cannot find -l" in error.message), None):
        raise CannotCheck(_("The compiler does not work here: {reason}").format(reason=library))
    if (
        draft.language is CPP
        and any(error.line for error in errors)
        and unit.compile(_NEWER_STANDARD).succeeded
    ):
        unit.flags.append(_NEWER_STANDARD)
        draft.note(_("The file needs a newer standard than C++17. Submit it as C++20 or later."))
        return unit
    if draft.language is CPP and int(installed.version.partition(".")[0]) < 7 and draft.first(_SINCE_CPP17):
        message = _(
            "The file uses C++17, but this compiler, version {version}, is too old for it. Get a newer one."
        )
        raise CannotCheck(message.format(version=installed.version))
    if any(re.search(r"undefined.*\b_?(Win)?[mM]ain\b", error.message) for error in errors):
        raise Rejected([remarks.nowhere_to_start(draft)])
    if any(error.message.startswith("relocation") for error in errors):
        raise Rejected([(_("The global arrays come to over 2 GB, which cannot be linked."), None)])
    # What follows the first error on a line is mostly its echo.
    first_on_line: dict[int | None, str] = {}
    for error in errors:
        is_in_helper = error.place.rpartition(":")[0] in unit.helpers
        message = f"{error.place}: {error.message}" if is_in_helper else error.message
        first_on_line.setdefault(error.line or _first_use(draft, error), message)
    raise Rejected(((message, line) for line, message in first_on_line.items()), _missing_std(unit, errors))


def _hides_visual_studio(unit: Unit) -> bool:
    """Whether to adapt a file that compiles: on Windows, a compiler accepts habits that a judge rejects."""
    if sys.platform != "win32":
        return False
    copy = Draft(replace(unit.draft.source, text=unit.draft.text), unit.draft.language)
    return replace(unit, draft=copy, flags=c_visual_studio.adapt_to_build(copy, {})).compile().succeeded


def _repaired(unit: Unit, errors: list[Error]) -> bool:
    draft = unit.draft
    if unit.linking and any(
        re.search("cannot find -l|multiple definition", error.message) for error in errors
    ):
        unit.linking = ()
        return True
    if defining := c_helpers.defining(draft, unit.helpers, errors):
        unit.sources += defining
        unit.helpers = c_helpers.with_includes(draft, defining) | unit.helpers
        for helper in draft.adopt({name: unit.helpers[name] for name in defining}):
            unit.headers |= c_files.redirect(helper)
        unit.flags += c_visual_studio.adapt_to_build(draft, unit.helpers)
        return True
    before = (draft.text, [*unit.flags])
    unit.flags += c_headers.replace_unknown(draft, errors)
    for error in errors:
        c_clashes.rename(draft, error)
    unit.flags += c_headers.supply_missing(draft, errors, unit.flags)
    return before != (draft.text, unit.flags)


def _missing_std(unit: Unit, errors: list[Error]) -> list[str]:
    """Name the first error that `using namespace std` makes go away. The file is not repaired."""
    bare = c_headers.without_std(unit.draft, errors)
    if not bare:
        return []
    using = {"using_std.h": "namespace std {}\nusing namespace std;\n"}
    outcome = replace(unit, headers={**unit.headers, **using}).compile()
    left = (
        set() if outcome.succeeded else {(error.line, error.subject) for error in errors_in(outcome.messages)}
    )
    sentence = _(
        "Line {line} uses {name} without std::. Write std::{name}, "
        "or put using namespace std; after the includes."
    )
    return [sentence.format(line=line, name=name) for line, name in bare if (line, name) not in left][:1]


def _first_use(draft: Draft, error: Error) -> int | None:
    """The linker knows no lines."""
    use = draft.first(rf"\b{error.subject}\b") if error.subject else None
    return draft.line_at(use.start()) if use else None


def _warn_of_missing_returns(draft: Draft, outcome: Outcome) -> None:
    """A real fault, so it is named and not repaired: the judge's optimiser makes such a program crash."""
    for line in re.findall(
        r"main\.cpp:(\d+):\d+: warning: (?:no return statement|.*not return a value \[)", outcome.messages
    ):
        note = _(
            "The function that ends on line {line} has a return type but returns nothing. "
            "With the judge's -O2 that can crash or hang; make it void."
        )
        draft.note(note, line)
