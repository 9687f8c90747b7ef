"""Java, as Eclipse and IntelliJ leave it: in a package, under any name."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import filterfalse

from sharkcheck.building import common_messages, compiler, declarations, proposals
from sharkcheck.building.helpers import require_readable
from sharkcheck.building.recipes import java_files, java_helpers, java_names
from sharkcheck.building.recipes.java_helpers import Owners
from sharkcheck.building.recipes.java_names import NAME, in_ascii, types
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import MOST_OF_A_KIND, Edit, Rejected, WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

FILE = "Main.java"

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


def build(copy: WorkingCopy, installed: Installed) -> Program:
    imported = [found[1] for found in copy.find(_IMPORT) if not found[1].startswith(_LIBRARY)]
    owners = cache(lambda: java_helpers.owners_beside(copy, imported))
    helpers = _imported_helpers(copy, owners)
    package = _package(copy, helpers)
    _spell_in_ascii([copy, *helpers.values()], package)
    prefix = ".".join(map(in_ascii, package))
    public = _drop_public(copy)
    own = tuple(f"{prefix}.{each.name}." for file in (copy, *helpers.values()) for each in types(file))
    foreign = [found for found in copy.find(_IMPORT) if not f"{found[1]}.".startswith((*_LIBRARY, *own))]
    dropped = _drop_imports(copy, foreign)
    support = _redirect([copy, *copy.attach_helpers(helpers)], prefix)

    def attempt() -> tuple[compiler.Compilation, list[tuple[str, int | None]]]:
        compilation = _compile(copy, installed, {**support, **java_helpers.files(helpers, prefix)})
        return compilation, _errors(compilation, helpers)

    compilation, errors = attempt()
    lines = {line for _message, line in errors}
    refused = [found for found in copy.find(_IMPORT) if copy.line_at(found.start()) in lines]
    if refused and re.search("does not exist|cannot find symbol|not visible", compilation.messages):
        dropped |= _drop_imports(copy, refused)
        compilation, errors = attempt()
    if more := _missing_helpers(copy, java_names.unknown(errors), owners):
        support |= _redirect(
            copy.attach_helpers({name: more[name] for name in more if name not in helpers}), prefix
        )
        helpers = more | helpers
        _spell_in_ascii([copy, *helpers.values()], package)
        compilation, errors = attempt()
    if not compilation.succeeded:
        raise Rejected(errors or [(compilation.messages, None)], _causes(java_names.unknown(errors), dropped))

    copy.compilation = compilation
    java = installed.program.with_stem("java")
    return Program(
        (str(java), *copy.language.run_flags, *_STEADY_RUNS, "-cp", str(compilation.folder)),
        entry=".".join(filter(None, [prefix, _main_class(copy, public)])),
        warm="java",
        visible=(compilation.folder, *installed.visible),
    )


def _redirect(files: list[WorkingCopy], package: str) -> dict[str, str]:
    return {name: text for file in files for name, text in java_files.redirect(file, package).items()}


def _compile(copy: WorkingCopy, installed: Installed, support: dict[str, str]) -> compiler.Compilation:
    files = {FILE: copy.text, **support}
    flags = (*_QUICK_START, *_PLAIN_MESSAGES, *copy.language.compile_flags, "-proc:none")
    return compiler.compiled(installed, (*flags, "-d", ".", *files), files, copy.source.builds_in)


def _errors(
    compilation: compiler.Compilation, helpers: dict[str, WorkingCopy]
) -> list[tuple[str, int | None]]:
    """Return javac's errors. One in a helper has no line of the solution, so its message says where."""
    names = dict(zip(java_helpers.files(helpers, ""), helpers, strict=True))
    errors: list[tuple[str, int | None]] = []
    for file, line, message, symbol in _ERROR.findall(compilation.messages):
        whole = f"{message}: {symbol}" if symbol else message
        errors.append(
            (whole, int(line)) if file == FILE else (f"{names.get(file, file)}:{line}: {whole}", None)
        )
    return errors


def _causes(unknown: dict[str, int], dropped: dict[str, int]) -> Iterator[str]:
    yield from java_names.missing_imports(unknown)
    for name, line in dropped.items():
        if (simple := name.rpartition(".")[2]) in unknown and simple not in java_names.PACKAGE_OF:
            yield common_messages.foreign_module(line, name)


def _imported_helpers(copy: WorkingCopy, owners: Callable[[], Owners]) -> dict[str, WorkingCopy]:
    """Propose the files of the same package that it imports. An editor may have added such an import."""
    package = copy.first(java_names.PACKAGE)
    needed: dict[str, WorkingCopy] = {}
    if package is None:
        return needed
    for found in copy.find(_IMPORT):
        if name := re.match(rf"{re.escape(package[2])}\.({NAME})", found[1]):
            files = java_helpers.declaring(copy, [name[1]], owners())
            if proposals.helper_files(copy, copy.line_at(found.start()), files, "build"):
                needed |= files
    return needed


def _missing_helpers(
    copy: WorkingCopy, unknown: dict[str, int], owners: Callable[[], Owners]
) -> dict[str, WorkingCopy]:
    for name in unknown:
        require_readable(copy, f"{name}.java")
    files = java_helpers.declaring(copy, unknown, owners()) if unknown else {}
    if files:
        declared = {each.name for helper in files.values() for each in types(helper)}
        line = min(line for name, line in unknown.items() if name in declared)
        proposals.helper_files(copy, line, files, "judge")
    return files


def _spell_in_ascii(files: list[WorkingCopy], package: list[str]) -> None:
    """Rename packages and types to ASCII. They become file names, which Java spells by the locale."""
    names = dict.fromkeys([*package, *(each.name for file in files for each in types(file))])
    names |= dict.fromkeys(name for file in files for name in file.renamed.values())
    for name in filterfalse(str.isascii, names):
        for file in files:
            file.rename(name, in_ascii(name), [word for word in file.find(NAME) if word[0] == name])


def _package(copy: WorkingCopy, helpers: dict[str, WorkingCopy]) -> list[str]:
    """Drop the package line, unless the code refers to itself by it. Return the parts of what stays."""
    found = copy.first(java_names.PACKAGE)
    if found is None:
        return []
    note = _("Line {line} puts the class in a package. A judge needs that line removed.")
    copy.warn(note, copy.line_at(found.start(1)))
    files = (copy, *helpers.values())
    own_types = "|".join(re.escape(declared.name) for file in files for declared in types(file))
    if any(file.first(rf"(?<![\w.]){re.escape(found[2])}\.(?:{own_types})\b") for file in files):
        return found[2].split(".")
    copy.apply([Edit(*found.span(1), "")])
    return []


def _drop_public(copy: WorkingCopy) -> list[str]:
    """Drop `public` from classes, so that the file may have any name. Return those that were public."""
    public = java_names.public_types(copy)
    copy.apply(edit for name, edit in public if name != "Main")
    return [name for name, _edit in public]


def _drop_imports(copy: WorkingCopy, imports: list[re.Match[str]]) -> dict[str, int]:
    """Return the line of each name that was dropped."""
    dropped = {}
    for found in imports:
        name = ".".join(copy.renamed.get(part, part) for part in found[1].split("."))
        dropped[name] = copy.line_at(found.start())
        proposals.unused_import(copy, dropped[name], name, "judge")
    copy.apply(Edit(*found.span(), "") for found in imports)
    return dropped


def _main_class(copy: WorkingCopy, public: list[str]) -> str:
    """Return the class to run: an outer one before an inner, then Main, then a public one."""
    declared = types(copy)
    mains = declarations.mains(copy.tree)[:MOST_OF_A_KIND]
    if not mains:
        raise Rejected([(common_messages.no_main(), None)])
    nests = [nest for main in mains if (nest := java_names.around(declared, main.start_byte))]
    if not nests:  # a file with no class is named after itself
        return "Main"
    nest = min(nests, key=lambda nest: (len(nest), nest[-1].name != "Main", nest[-1].name not in public))
    entry, chosen = "$".join(each.name for each in nest), nest[-1]
    if entry != "Main":
        note = _("Line {line}: the class that was run is {name}. BOJ needs a top-level class called Main.")
        copy.warn(note, copy.line_at(chosen.start), name=copy.renamed.get(chosen.name, chosen.name))
    return entry
