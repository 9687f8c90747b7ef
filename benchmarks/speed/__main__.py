"""python -m benchmarks.speed [SECTION...]"""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks.speed import against, checker, languages, oj, simulators
from benchmarks.speed.measuring import PYTHON_SOLUTION, check

SECTIONS = {
    "languages": languages.against_the_bare_loop,
    "oj": oj.against_oj,
    "against": against.beside_oj_and_a_loop,
    "cores": checker.second_core,
    "share": checker.share_of_making_cases,
    "waits": checker.waits,
    "memory": checker.memory,
    "simulators": simulators.from_small_to_the_cap,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed")
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    chosen = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as name:
        os.environ["SHARKCHECK_HOME"] = str(Path(name, "home"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed command has its bytecode
        check(PYTHON_SOLUTION, "--cases=5")
        for section in chosen:
            print(f"\n{section}", flush=True)
            folder = Path(name, section)
            folder.mkdir()
            SECTIONS[section](folder)


if __name__ == "__main__":
    main()
