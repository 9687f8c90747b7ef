"""The public surface of a version of sharkcheck, as a set of one-line facts that are observed by running it.

A later release may add facts, and may not lose one. So each release's facts are kept in `surfaces/`, and a
test asks only that today's are a superset. To record a release whose checkout is in the folder RELEASE:

    PYTHONPATH=RELEASE python tests/compatibility/surface.py > tests/compatibility/surfaces/NAME.txt

This file must run on every release, so it imports nothing else of the tests.
"""

import contextlib
import csv
import dataclasses
import importlib
import inspect
import io
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import sharkcheck
from sharkcheck import cli

ROOT = Path(sharkcheck.__file__).parents[1]
CASE = "1 2\n2 2 2\n4 2\n"
BOARD = "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n"
INPUTS = {"23290": CASE, "replication": CASE, "마법사 상어와 복제": CASE, "pacman": "1 2\n4 2\n2 2 2\n"}
INPUTS |= dict.fromkeys(("19236", "teen-shark", "청소년 상어", "tag-chess"), BOARD)
COMMANDS = ("", "check", "solve", "explain", "export", "doctor", "corpus list", "corpus add", "corpus verify")
PACKAGES = ("replication", "teen_shark")
CRASH = "print(1 // 0)\n"
"""A fault that needs no diagnosis, which would take seconds."""
QUICK = ("--cases", "20", "--seed", "1", "--jobs", "1")


def command(*arguments):
    """Run the command in this process. Return its exit status and its standard output."""
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(io.StringIO()):
        status = cli.run([*map(str, arguments), "--lang", "en"])
    return status, output.buffer.getvalue().decode().replace("\r", "")


def saved(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def example(name):
    return (ROOT / "examples/replication" / name).read_text(encoding="utf-8")


def types_in(value, place):
    """Yield the keys and types of a JSON value and all inside it. An integer is a number too."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from types_in(item, f"{place}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from types_in(item, f"{place}[]")
    yield f"has {place}"
    if type(value) is int and not place.endswith((".seconds", ".limit")):
        yield f"{place} is int"
    if value is not None:  # a later release may know more
        yield f"{place} is {'number' if type(value) in (int, float) else type(value).__name__}"


def attributes_in(value, plain, place):
    """Yield the attributes of a report and its parts. The public ones have a key in its JSON, `plain`."""
    if dataclasses.is_dataclass(value):
        for key in filter(vars(value).__contains__, plain):
            yield f"has attribute {place}.{key}"
            yield from attributes_in(getattr(value, key), plain[key], f"{place}.{key}")
    elif isinstance(value, tuple):
        yield f"attribute {place} is a tuple"
        for item, plain_item in zip(value, plain, strict=True):
            yield from attributes_in(item, plain_item, f"{place}[]")


def parameters_of(name, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "by keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"at {position}"
        yield f"{name} takes {parameter.name} {place}"
        if parameter.default is not parameter.empty:
            yield f"{name} has {parameter.name}={parameter.default!r}"


def result_of(function, *arguments, **options):
    try:
        return repr(function(*arguments, **options))
    except ValueError:
        return "ValueError"


def options(folder):
    for name in COMMANDS:
        status, page = command(*name.split(), "--help")
        yield f"'{name} --help' exits with {status}"
        for heading in re.findall(r"^  (-\S+(?: \S+)*)", page, re.MULTILINE):
            value = re.search(r" ([^-\s]\S*)$", heading)
            for flag in re.findall(r"(?<![\w-])--?\w[\w-]*", heading):
                yield f"'{name}' has {flag} {'with a value' if value else 'alone'}"
                for choice in re.findall(r"[\w-]+(?=[|\]])", value[1]) if value else ():
                    yield f"'{name}' has {flag} {choice}"


def commands(folder):
    case, illegal = saved(folder / "case.in", CASE), saved(folder / "illegal.in", "0 0\n")
    for problem, text in INPUTS.items():
        yield f"solve {problem} gives {command('solve', problem, saved(folder / 'input', text))}"
    for encoding in ("utf-8-sig", "utf-16", "cp949"):
        (folder / "input").write_bytes(CASE.replace(" ", "\u3000").replace("\n", "\r\n").encode(encoding))
        yield f"solve in {encoding} gives {command('solve', 23290, folder / 'input')}"
    right = saved(folder / "right.py", example("solution.py"))
    wrong, empty = saved(folder / "wrong.py", CRASH), saved(folder / "empty.py", "")
    on_case = ("-p", 23290, "--input", case)
    runs = {
        "--version": ("--version",),
        "an unknown command": ("nothing",),
        "solve of an unknown problem": ("solve", "nothing", case),
        "solve of an illegal input": ("solve", 23290, illegal),
        "solve of a missing file": ("solve", 23290, folder / "missing"),
        "solve of over 64 KiB": ("solve", 23290, saved(folder / "large.in", CASE + " " * 65536)),
        "explain": ("explain", 23290, case),
        "explain --as": ("explain", 23290, case, "--as", "start-forbidden"),
        "explain --html": ("explain", 23290, case, "--html", folder / "replay.html"),
        "corpus add": ("corpus", "add", 23290, case, "--why", "a reason"),
        "corpus list": ("corpus", "list", 19236),
        "corpus verify": ("corpus", "verify", 19236),
        "check of a right file": ("check", right, *on_case),
        "check of a wrong file": ("check", wrong, *on_case),
        "check of an empty file": ("check", empty, *on_case),
        "check of a wrong and an empty file": ("check", wrong, empty, *on_case),
        "check with a bad option": ("check", right, "--cases", "0"),
    }
    for name, arguments in runs.items():
        yield f"{name} exits with {command(*arguments)[0]}"
    command("check", right, *on_case, "--csv", folder / "table.csv")
    table = (folder / "table.csv").read_bytes()
    yield f"the table starts with {table[:3]!r}"
    for position, column in enumerate(next(csv.reader(io.StringIO(table.decode("utf-8-sig"))))):
        yield f"column {position} is {column}"


def reports(folder):
    right = example("solution.py")
    solutions = {
        "right": right,
        "adapted": 'import sys\nsys.stdin = open("input.txt")\n' + right,
        "crash": CRASH,
        "syntax": "print(\n",
        "empty": "",
    }
    for name, text in solutions.items():
        path = saved(folder / f"{name}.py", text)
        status, output = command("check", path, "-p", 23290, *QUICK, "--json")
        (report,) = map(json.loads, output.splitlines())
        yield f"{name} exits with {status}"
        yield from (f"{name}.{key} = {report[key]!r}" for key in ("schema", "problem", "verdict", "seed"))
        yield f"{name} has a counterexample: {report['counterexample'] is not None}"
        # Where memory is only sampled, a short run has no peak.
        report["peak_memory_mb"] = float(report["peak_memory_mb"] or 0)
        yield from types_in(report, name)


def api(folder):
    yield from (f"sharkcheck has {name}" for name in sharkcheck.__all__)
    yield from parameters_of("check", sharkcheck.check)
    yield from parameters_of("solve", sharkcheck.solve)
    for problem, text in [*INPUTS.items(), (23290, CASE), ("nothing", CASE), ("23290", "0 0")]:
        yield f"solve({problem!r}, {text[:3]!r}...) gives {result_of(sharkcheck.solve, problem, text)}"
    illegal = saved(folder / "illegal.in", "0 0\n")
    for name, bad in {"problem": "nothing", "cases": 0, "language": "nothing", "inputs": illegal}.items():
        result = result_of(sharkcheck.check, str, **{"problem": 23290, name: bad})
        yield f"check with a bad {name} gives {result}"
    solutions = {
        "right": lambda text: str(sharkcheck.solve(23290, text)),
        "wrong": lambda text: "0",
        "missing": str(folder / "missing.py"),
    }
    for name, solution in solutions.items():
        report = sharkcheck.check(solution, "23290", cases=20, seed=1, reached=name == "right")
        yield f"{name}: {type(report).__name__}, {report.verdict}, passed={report.passed}"
        yield f"{name}: frozen={report.__dataclass_params__.frozen}"
        yield from shape_of(report)


def diagnosis(folder):
    report = sharkcheck.check(saved(folder / "wrong.py", example("wrong.py")), "23290", cases=300, seed=1)
    found = report.diagnosis
    yield f"{report.verdict} in {report.language}: {found.misreadings}, in phase {found.parting.phase}"
    # No one program has an explanation, a rival and a hint at once.
    found = dataclasses.replace(found, rivals=(found.explanations,), hints=("A hint.",))
    yield from shape_of(dataclasses.replace(report, diagnosis=found))


def shape_of(report):
    plain = report.to_dict()
    yield f"to_dict is JSON: {json.loads(json.dumps(plain)) == plain}"
    yield from types_in(plain, "json")
    yield from attributes_in(report, plain, "report")


def models(folder):
    for package in PACKAGES:
        model = importlib.import_module(f"oracles.{package}.model")
        for name, value in vars(model).items():
            home = getattr(value, "__module__", model.__name__)
            if name.startswith("_") or (home not in (model.__name__, "builtins") and name != "Step"):
                continue
            yield f"{package}.model has {name}"
            if inspect.isfunction(value) or (inspect.isclass(value) and hasattr(value, "_fields")):
                yield from parameters_of(f"{package}.{name}", value)
            elif name.isupper():
                yield f"{package}.{name} = {value!r}"
        yield from parameters_of(
            f"{package}.resume", importlib.import_module(f"oracles.{package}.rules").resume
        )


def misreadings(folder):
    for problem in ("23290", "19236"):
        try:
            lookup = importlib.import_module("sharkcheck.cases.lookup")
        except ImportError:
            lookup = importlib.import_module("sharkcheck.problems")  # where 0.1.0 had it
        catalogue = lookup.problem_named(problem).misreadings
        yield from (f"{problem} has {each.id}" for each in (*catalogue.written, *catalogue.families))


def plugin(folder):
    def pytest(*arguments, cwd):
        words = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *map(str, arguments)]
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        return subprocess.run(words, cwd=cwd, env=environment, capture_output=True, errors="replace")

    listed = pytest("--help", cwd=ROOT).stdout
    for flag in ("--solution", "--problem", "--solution-time", "--fuzz", "--crosscheck-seed"):
        if re.search(rf"^  {flag}[= ][A-Z]", listed, re.MULTILINE):
            yield f"pytest has {flag} with a value"
    saved(folder / "right.py", example("solution.py"))
    saved(folder / "wrong.py", CRASH)
    done = pytest("--solution", folder, "--problem", 23290, "--solution-time", 0.5, cwd=folder)
    yield f"a right and a wrong file exit with {done.returncode}"
    yield from (
        f"a right and a wrong file: {count}" for count in re.findall(r"\d+ (?:passed|failed)", done.stdout)
    )


SECTIONS = {
    each.__name__: each for each in (options, commands, reports, api, diagnosis, models, misreadings, plugin)
}


def facts_of(section, folder):
    """Return the facts of one section. `folder` is an empty one for its files."""
    return {f"{section}: {fact}" for fact in SECTIONS[section](folder)}


if __name__ == "__main__":
    for section in SECTIONS:
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
            os.environ |= {"SHARKCHECK_HOME": home, "LANGUAGE": "en"}
            print(*sorted(facts_of(section, Path(folder))), sep="\n")
