"""Java, as Eclipse and IntelliJ leave it: in a package, under any name."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import filterfalse

from sharkcheck.building import compiler, offers, remarks
from sharkcheck.building.draft import Draft, Edit, Rejected
from sharkcheck.building.recipes import java_files, java_helpers, java_names
from sharkcheck.building.recipes.java_helpers import Owners
from sharkcheck.building.recipes.java_names import NAME, around, in_ascii, types
from sharkcheck.building.toolchain import Installed
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

FILE = "Main.java"

_BARE_MAIN = r"\bvoid\s+main\s*\(\s*\)"  # since Java 25
_IMPORT = r"\bimport\s+(?:static\s+)?([^;\n]+?)\s*;"
_LIBRARY = ("java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.")
_ERROR = re.compile(
    r"^(?:.*[/\\])?(\w+\.java):(\d+): error: (.*)(?:\n.*\n.*\^\n +symbol: +(.*))?", re.MULTILINE
)
_QUICK_START = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Xshare:auto")
_PLAIN_MESSAGES = ("-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-nowarn")
_STEADY_RUNS = (
    "-Xmx1920m",
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:StackReservedPages=0",  # or reporting a stack overflow takes more memory than the stack did
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",  # the scratch folder: Java takes no notice of TMPDIR
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
)


def build(draft: Draft, installed: Installed) -> Program:
    imported = [found[1] for found in draft.find(_IMPORT) if not found[1].startswith(_LIBRARY)]
    owners = cache(lambda: java_helpers.owners_beside(draft, imported))
    helpers = _imported_helpers(draft, owners)
    package = _package(draft, helpers)
    _spell_in_ascii([draft, *helpers.values()], package)
    prefix = ".".join(map(in_ascii, package))
    public = _free_from_file_name(draft)
    own = tuple(f"{prefix}.{each.name}." for file in (draft, *helpers.values()) for each in types(file))
    foreign = [found for found in draft.find(_IMPORT) if not f"{found[1]}.".startswith((*_LIBRARY, *own))]
    dropped = _drop_imports(draft, foreign)
    support = _redirect([draft, *draft.adopt(helpers)], prefix)

    def attempt() -> tuple[compiler.Outcome, list[tuple[str, int | None]]]:
        outcome = _compile(draft, installed, {**support, **java_helpers.files(helpers, prefix)})
        return outcome, _errors(outcome, helpers)

    outcome, errors = attempt()
    lines = {line for _message, line in errors}
    refused = [found for found in draft.find(_IMPORT) if draft.line_at(found.start()) in lines]
    if refused and re.search("does not exist|cannot find symbol|not visible", outcome.messages):
        dropped |= _drop_imports(draft, refused)
        outcome, errors = attempt()
    if more := _missing_helpers(draft, java_names.unknown(errors), owners):
        support |= _redirect(draft.adopt({name: more[name] for name in more if name not in helpers}), prefix)
        helpers = more | helpers
        _spell_in_ascii([draft, *helpers.values()], package)
        outcome, errors = attempt()
    if not outcome.succeeded:
        raise Rejected(errors or [(outcome.messages, None)], _causes(java_names.unknown(errors), dropped))

    java = installed.program.with_stem("java")
    return Program(
        (str(java), *draft.language.run_flags, *_STEADY_RUNS, "-cp", str(outcome.folder)),
        entry=".".join(filter(None, [prefix, _main_class(draft, public)])),
        warm="java",
        visible=(outcome.folder, *installed.visible),
    )


def _redirect(files: list[Draft], package: str) -> dict[str, str]:
    return {name: text for file in files for name, text in java_files.redirect(file, package).items()}


def _compile(draft: Draft, installed: Installed, support: dict[str, str]) -> compiler.Outcome:
    files = {FILE: draft.text, **support}
    flags = (*_QUICK_START, *_PLAIN_MESSAGES, *draft.language.compile_flags, "-proc:none")
    return compiler.compiled(installed, (*flags, "-d", ".", *files), files)


def _errors(outcome: compiler.Outcome, helpers: dict[str, Draft]) -> list[tuple[str, int | None]]:
    """An error in a helper has no line of the solution, so its message says where it is."""
    names = dict(zip(java_helpers.files(helpers, ""), helpers, strict=True))
    errors: list[tuple[str, int | None]] = []
    for file, line, message, symbol in _ERROR.findall(outcome.messages):
        whole = f"{message}: {symbol}" if symbol else message
        errors.append(
            (whole, int(line)) if file == FILE else (f"{names.get(file, file)}:{line}: {whole}", None)
        )
    return errors


def _causes(unknown: dict[str, int], dropped: dict[str, int]) -> Iterator[str]:
    yield from java_names.missing_imports(unknown)
    for name, line in dropped.items():
        if (simple := name.rpartition(".")[2]) in unknown and simple not in java_names.PACKAGE_OF:
            yield remarks.foreign_module(line, name)


def _imported_helpers(draft: Draft, owners: Callable[[], Owners]) -> dict[str, Draft]:
    """For an import from a file of the same package. Editors add those unasked, so it may not be needed."""
    package = draft.first(java_names.PACKAGE)
    needed: dict[str, Draft] = {}
    if package is None:
        return needed
    for found in draft.find(_IMPORT):
        if name := re.match(rf"{re.escape(package[2])}\.({NAME})", found[1]):
            files = java_helpers.declaring(draft, [name[1]], owners())
            if offers.helper_files(draft, draft.line_at(found.start()), files, "build"):
                needed |= files
    return needed


def _missing_helpers(draft: Draft, unknown: dict[str, int], owners: Callable[[], Owners]) -> dict[str, Draft]:
    files = java_helpers.declaring(draft, unknown, owners()) if unknown else {}
    if files:
        declared = {each.name for helper in files.values() for each in types(helper)}
        line = min(line for name, line in unknown.items() if name in declared)
        offers.helper_files(draft, line, files, "judge")
    return files


def _spell_in_ascii(files: list[Draft], package: list[str]) -> None:
    """These names become those of files, which Java can spell only in the locale's own encoding."""
    names = dict.fromkeys([*package, *(each.name for file in files for each in types(file))])
    names |= dict.fromkeys(name for file in files for name in file.renamed.values())
    for name in filterfalse(str.isascii, names):
        for file in files:
            file.rename(name, in_ascii(name), [word for word in file.find(NAME) if word[0] == name])


def _package(draft: Draft, helpers: dict[str, Draft]) -> list[str]:
    """Drop the package line, unless the code refers to itself by it. Returns the parts of what stays."""
    found = draft.first(java_names.PACKAGE)
    if found is None:
        return []
    note = _("Line {line} puts the class in a package. A judge needs that line removed.")
    draft.warn(note, draft.line_at(found.start(1)))
    files = (draft, *helpers.values())
    own_types = "|".join(re.escape(declared.name) for file in files for declared in types(file))
    if any(file.first(rf"(?<![\w.]){re.escape(found[2])}\.(?:{own_types})\b") for file in files):
        return found[2].split(".")
    draft.apply([Edit(*found.span(1), "")])
    return []


def _free_from_file_name(draft: Draft) -> list[str]:
    """Only a public class must be named as its file is. Returns the names of those that were public."""
    public = java_names.public_types(draft)
    draft.apply(Edit(*found.span(1), "") for found in public if found[2] != "Main")
    return [found[2] for found in public]


def _drop_imports(draft: Draft, imports: list[re.Match[str]]) -> dict[str, int]:
    """Return the line of each name that was dropped."""
    dropped = {}
    for found in imports:
        name = ".".join(draft.renamed.get(part, part) for part in found[1].split("."))
        dropped[name] = draft.line_at(found.start())
        offers.unused_import(draft, dropped[name], name, "judge")
    draft.apply(Edit(*found.span(), "") for found in imports)
    return dropped


def _main_class(draft: Draft, public: list[str]) -> str:
    """Of those with a main method: an outer one before an inner, then Main, then a public one."""
    declared = types(draft)
    mains = draft.find(java_names.MAIN) or draft.find(_BARE_MAIN)
    if not mains:
        raise Rejected([(remarks.no_main(), None)])
    nests = [nest for found in mains if (nest := around(declared, found.start()))]
    if not nests:  # a file with no class is named after itself
        return "Main"
    nest = min(nests, key=lambda nest: (len(nest), nest[-1].name != "Main", nest[-1].name not in public))
    entry, chosen = "$".join(each.name for each in nest), nest[-1]
    if entry != "Main":
        note = _("Line {line}: the class that was run is {name}. BOJ needs a top-level class called Main.")
        draft.warn(note, draft.line_at(chosen.start), name=draft.renamed.get(chosen.name, chosen.name))
    return entry
