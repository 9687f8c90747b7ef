"""The command that starts a warm server for a program. The servers themselves are in servers/."""

import dataclasses
import hashlib
import shutil
import tempfile
import threading
from itertools import pairwise
from pathlib import Path

from sharkcheck import manifest
from sharkcheck.home import cache_folder
from sharkcheck.running import reuse_analysis
from sharkcheck.running.client import run_plan_once
from sharkcheck.running.launch import Plan
from sharkcheck.running.program import Limits, Program

SERVERS = Path(__file__).resolve().with_name("servers")

_CLASS_PATH_FLAGS = ("-cp", "-classpath", "--class-path")
# Machine code is thrown away with each case's class loader, so only the quick compiler pays, and not at once.
_JAVA_FLAGS = ("-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=2")
_JAVAC_LIMITS = Limits(seconds=60, memory_mb=2048)
_MAX_ARGUMENT = 30_000
_compiling = threading.Lock()


def warm_plan(cold: Plan) -> Plan | None:
    """Return the plan with a quicker start, or None if there is none for this program."""
    program = cold.program
    if program.warm is None or cold.containment == "portable":
        return None
    if program.warm == "native":
        return dataclasses.replace(cold, quick_start=True)
    if program.entry is None:
        return None
    folder: Path | None = SERVERS
    if program.warm == "python":
        arguments = _python_arguments(program.entry, program.generator)
    elif program.warm == "node":
        arguments = _node_arguments(program.entry)
    else:
        folder = _compiled_java_server(cold)
        arguments = _java_arguments(program.launcher, program.entry, folder) if folder else None
    if arguments is None or folder is None:
        return None
    with_server_files = dataclasses.replace(program, visible=(*program.visible, folder))
    return dataclasses.replace(cold, program=with_server_files, server=(*program.launcher, *arguments))


def _python_arguments(script: str, generator: str | None) -> list[str] | None:
    analysis = reuse_analysis.analyse(Path(generator or script).read_bytes(), is_generator=bool(generator))
    names = " ".join(analysis.names)
    mode = ["reuse", names] if analysis.is_reusable and len(names) < _MAX_ARGUMENT else ["fork", ""]
    hashes = "hashes" if analysis.uses_hash_seed and not generator else ""  # a generator's seed is fixed
    imports = [*analysis.imports, *(["random", "sharkcheck_choices"] if generator else [])]
    return [str(SERVERS / "python_server.py"), script, " ".join(imports), *mode, hashes]


def _node_arguments(script: str) -> list[str] | None:
    return None if script.endswith(".mjs") else [str(SERVERS / "node_server.cjs"), script]


def _java_arguments(launcher: tuple[str, ...], main_class: str, server: Path) -> list[str] | None:
    folders = [value for flag, value in pairwise(launcher) if flag in _CLASS_PATH_FLAGS]
    if not folders or not Path(folders[-1]).is_dir():
        return None
    return [*_JAVA_FLAGS, "-cp", str(server), "WarmServer", folders[-1], main_class]


def _compiled_java_server(cold: Plan) -> Path | None:
    """Return the folder of the server's classes for this JDK, or None if it cannot compile them."""
    javac = Path(cold.program.launcher[0]).resolve().with_name("javac")
    if not javac.is_file():
        return None
    sources = sorted(SERVERS.glob("*.java"))
    identity = [f"{javac} {javac.stat().st_mtime}".encode(), *(source.read_bytes() for source in sources)]
    folder = cache_folder() / "java-server" / hashlib.sha256(b"".join(identity)).hexdigest()[:16]
    command = (str(javac), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-d", ".", *map(str, sources))
    compiler = Program(command, visible=(*cold.program.visible, SERVERS))
    with _compiling:
        if not manifest.holds(folder):
            shutil.rmtree(folder, ignore_errors=True)
            _compile(Plan(compiler, cold.containment), folder)
    return folder if folder.is_dir() else None


def _compile(plan: Plan, folder: Path) -> None:
    """Compile into `folder`, which appears whole or not at all, even if another process is making it too."""
    unfinished = None
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=folder.parent))
        if (
            run_plan_once(dataclasses.replace(plan, writable=unfinished), "", _JAVAC_LIMITS).ending
            == "finished"
        ):
            manifest.write(unfinished)
            unfinished.rename(folder)
    except OSError:
        return
    finally:
        if unfinished is not None:
            shutil.rmtree(unfinished, ignore_errors=True)
