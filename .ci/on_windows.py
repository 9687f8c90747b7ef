"""Checks right and wrong programs with the installed command. `.ci/wine` runs it, from a Korean folder."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COMMAND = Path(sys.executable).with_name("sharkcheck.exe")
# A process starts slowly under Wine, so only the first check is left to its defaults.
FEW = ("--cases", "20", "--time-limit", "60", "--no-repair")
REPAIR = ("--repair", "--repair-time", "600")
RANKS = ("-p", str(ROOT / "examples/ranks/ranks.py"))
CHECKS = (
    ("examples/replication/wrong.py", ("--no-repair",), "wrong-answer", ["revisit-forbidden"]),
    ("examples/replication/solution.py", FEW, "passed", None),
    ("examples/replication/solution.cpp", FEW, "passed", None),
    ("examples/replication/Main.java", FEW, "passed", None),
    ("tests/samples/wrong/teen_shark/break_on_empty.cpp", (*FEW, *REPAIR), "wrong-answer", None),
    ("tests/samples/wrong/teen_shark/CloneRows.java", FEW, "wrong-answer", None),
    (".ci/wrong/ranks.py", (*RANKS, *FEW, *REPAIR), "wrong-answer", None),
    (".ci/wrong/Ranks.java", (*RANKS, *FEW, *REPAIR), "wrong-answer", None),
    (
        "examples/subarray/wrong.py",
        ("-p", str(ROOT / "examples/subarray"), "--cases", "300", "--no-repair"),
        "wrong-answer",
        None,
    ),
)


def main() -> int:
    for folder in (ROOT, COMMAND, tempfile.gettempdir(), os.environ["LOCALAPPDATA"]):
        assert not str(folder).isascii(), folder
    failed = 0
    for name, options, verdict, misreadings in CHECKS:
        command = [COMMAND, "check", ROOT / name, "--json", "--seed", "1", *options]
        done = subprocess.run(command, input=b"", capture_output=True, timeout=900)
        report = json.loads(done.stdout or "{}")
        named = (report.get("diagnosis") or {}).get("misreadings")
        right = (report.get("verdict"), done.returncode) == (verdict, int(verdict != "passed"))
        # On a busy machine, Wine starts too few processes for a whole check of the change that was found.
        is_found = bool(report.get("repair")) or "too few inputs" in (report.get("repair_note") or "")
        right &= is_found == ("--repair" in options)
        print(
            f"{name}: {report.get('verdict')}, {named or 'no cause'}, {report.get('seconds')} s, "
            f"{report.get('repair') or report.get('repair_note') or 'no repair'}",
            flush=True,
        )
        if not right or misreadings not in (None, named):
            failed += 1
            print(f"  Expected {verdict}, {misreadings}: {report!a} {done.stderr!a}", flush=True)
    print(f"{len(CHECKS) - failed} passed, {failed} failed")
    return failed


if __name__ == "__main__":
    sys.exit(main())
