"""Fails unless 95% of the mutants are killed and survivors.toml explains each of the rest."""

import argparse
import compileall
import os
import re
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]
MUTATED = ("oracles", "impls")
COPIED = (*MUTATED, "corpus", "properties", "sharkcheck", "tests")
PRELOADED = ("hypothesis.stateful", "numpy", "psutil", "tomli_w", "rich.console", "xdist.plugin")
TARGET = 0.95


def every_file() -> list[Path]:
    paths = (path for folder in MUTATED for path in (ROOT / folder).rglob("*.py"))
    return sorted(path.relative_to(ROOT) for path in paths if path.stem != "__init__")


def files_to_mutate() -> list[Path]:
    every = every_file()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mutation", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="only these, from the root")
    chosen: list[Path] = parser.parse_args().files
    if unknown := set(chosen) - set(every):
        parser.error(f"{min(unknown)} is not a Python file in {' or '.join(MUTATED)}")
    if sys.platform == "win32" or not find_spec("mutmut"):
        parser.error('this needs fork(), and mutmut: pip install -e ".[dev,mutation]"')
    return chosen or every


def copy_the_project(project: Path) -> None:
    for name in COPIED:
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__", "samples"))
    shutil.copy(ROOT / "pyproject.toml", project)
    compileall.compile_dir(project, quiet=1)


def outcomes(project: Path, file: Path) -> Iterator[tuple[int, str, bool]]:
    """Yield each mutant's line and change, and whether it survives."""
    from benchmarks.mutation.mutants import mutants
    from benchmarks.mutation.trial import survives

    if not (survives(project, file) and survives(project, file)):  # the first may be given more time
        sys.exit(f"The tests of {file} fail without any mutation.")
    path, saved = project / file, project / "unmutated"
    corpus = set(project.glob("corpus/*/*.toml"))
    path.rename(saved)
    for mutant in mutants(saved.read_text(encoding="utf-8")):
        path.write_text(mutant.source, encoding="utf-8")
        os.utime(path, (0, 0))  # so that the bytecode of the original is never taken for this
        yield mutant.line, mutant.change, survives(project, file)
        for found in set(project.glob("corpus/*/*.toml")) - corpus:
            found.unlink()
    saved.replace(path)


def explanations() -> list[tuple[str, str]]:
    """Return patterns for the file and the change of each explained survivor."""
    entries = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text(encoding="utf-8"))
    return [(entry["file"], change) for entry in entries["survivors"] for change in entry["changes"]]


def matches(pattern: str, text: str) -> bool:
    """In a pattern, … stands for any text."""
    return bool(re.fullmatch(".*".join(map(re.escape, pattern.split("…"))), text))


def main() -> int:
    files, known = files_to_mutate(), explanations()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for library in PRELOADED:
        import_module(library)
    unused = set(known) if files == every_file() else set()
    total = survived = unexplained = 0
    with tempfile.TemporaryDirectory(prefix="mutation-") as folder:
        copy_the_project(Path(folder))
        for file in files:
            tried = list(outcomes(Path(folder), file))
            survivors = [(line, change) for line, change, alive in tried if alive]
            print(
                f"{file.as_posix():40} {len(tried) - len(survivors):4} of {len(tried):4} killed", flush=True
            )
            total, survived = total + len(tried), survived + len(survivors)
            for line, change in survivors:
                fitting = {
                    each for each in known if matches(each[0], file.as_posix()) and matches(each[1], change)
                }
                unused -= fitting
                if not fitting:
                    unexplained += 1
                    print(f"    unexplained, line {line}: {change}", flush=True)
    for file_pattern, change in sorted(unused):
        print(f"No survivor needs this explanation: {file_pattern} {change}")
    share = 1 - survived / max(total, 1)
    print(f"{total - survived} of {total} killed ({share:.1%}); {unexplained} survivors are unexplained.")
    return 0 if share >= TARGET and not unexplained and not unused else 1


if __name__ == "__main__":
    sys.exit(main())
