"""The files that each tool expects."""

import hashlib
import json
import math
import os
import re
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from sharkcheck.building.languages import UNSTATED_MEMORY_MB, UNSTATED_SECONDS
from sharkcheck.export.choose import Chosen
from sharkcheck.i18n import _
from sharkcheck.problem.discovery import squeezed
from sharkcheck.problem.record import Problem

CPH_SUFFIXES = (".c", ".cc", ".cpp", ".cs", ".cxx", ".go", ".hs", ".java", ".js", ".py", ".rb", ".rs")


class Layout(NamedTuple):
    files: dict[str, str]
    """By relative path."""
    advice: list[str]
    """How to use them."""


def oj(problem: Problem, cases: Sequence[Chosen], folder: Path) -> Layout:
    files = {f"{case.name}.in": case.input for case in cases}
    files |= {f"{case.name}.out": case.output for case in cases}
    return Layout(files, [_("To use them, run 'oj test' with -d and this folder, and -c and your command.")])


def icpc(problem: Problem, cases: Sequence[Chosen], folder: Path) -> Layout:
    """Return a package in the format's legacy version, which Kattis and DOMjudge both read."""
    settings = [
        f"uuid: {uuid.uuid5(uuid.NAMESPACE_OID, f'sharkcheck {problem.id}')}",
        f"source: {json.dumps(str(problem.name))}",
        "license: unknown",
        "limits:",
        f"  memory: {problem.memory_mb or UNSTATED_MEMORY_MB}",
    ]
    files = {
        "problem.yaml": "\n".join(settings) + "\n",
        ".timelimit": f"{math.ceil(problem.seconds or UNSTATED_SECONDS)}\n",
    }
    if package := problem.package:
        files |= {
            "problem_statement/problem.en.tex": package.statement,
            "input_validators/validate.cpp": package.validator,
            "submissions/accepted/solution.cpp": package.solution,
            **{f"submissions/wrong_answer/{name}.cpp": source for name, source in package.wrong.items()},
        }
    for case in cases:
        stem = f"data/{'sample' if case.is_sample else 'secret'}/{case.name}"
        files |= {f"{stem}.in": case.input, f"{stem}.ans": case.output}
    advice = [_("To check the package, run 'verifyproblem' on this folder.")]
    if not package:
        advice.insert(0, _("It holds the tests alone. Add a statement, a validator and a solution."))
    if not re.fullmatch("[a-z0-9]+", folder.resolve().name):
        advice.append(_("Rename the folder first: a package's name may have only a to z and 0 to 9."))
    return Layout(files, advice)


def cph(problem: Problem, cases: Sequence[Chosen], folder: Path) -> Layout:
    """Return a problem file for each solution, and the same tests in a file that newer versions import."""
    tests = [{"input": case.input, "output": case.output, "id": nth} for nth, case in enumerate(cases, 1)]
    to_import = f"{problem.id}-cases.json"
    files = {to_import: json.dumps(tests, indent=1) + "\n"}
    names = _solutions(problem, folder)
    for name in names:
        source = as_the_editor_spells(Path(os.path.abspath(folder / name)))  # noqa: PTH100 - it keeps links
        fields = {
            "name": str(problem.name),
            "url": source,
            "tests": tests,
            "interactive": False,
            "memoryLimit": problem.memory_mb or UNSTATED_MEMORY_MB,
            "timeLimit": round(1000 * (problem.seconds or UNSTATED_SECONDS)),
            "srcPath": source,
            "group": "local",
            "local": True,
        }
        # As JSON.stringify writes it, so that the file is the same after the extension saves it.
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        saved_as = f"{name}_{hashlib.md5(source.encode(), usedforsecurity=False).hexdigest()}.prob"
        # A version that saves without the leading dot reads that name first, and others only the dotted one.
        files |= {f".cph/{saved_as}": text, f".cph/.{saved_as}": text}
    advice = [
        _("VS Code shows the tests for these files in this folder: {names}.").format(names=", ".join(names)),
        _("For any other solution, import {name} in the extension's panel.").format(name=to_import),
    ]
    return Layout(files, advice)


def as_the_editor_spells(path: PurePath) -> str:
    """Return the text by whose digest the extension finds its file. A drive's letter is in lower case."""
    text = os.fsencode(path).decode(errors="replace")
    return re.sub("^[A-Z]:", lambda drive: drive[0].lower(), text)


def _solutions(problem: Problem, folder: Path) -> list[str]:
    """Return those named after the problem, or else the only one, or else names for one to be written."""
    sources = []
    with suppress(OSError):  # there may be no folder yet; any other trouble is named on writing
        sources = sorted(path.name for path in folder.iterdir() if path.suffix in CPH_SUFFIXES)
    titles = [squeezed(title) for title in (problem.id, *problem.names)]
    named = [name for name in sources if any(title in squeezed(name) for title in titles)]
    return named or (sources if len(sources) == 1 else [f"{problem.id}.cpp", f"{problem.id}.py"])


FORMATS: dict[str, Callable[[Problem, Sequence[Chosen], Path], Layout]] = {"oj": oj, "icpc": icpc, "cph": cph}
