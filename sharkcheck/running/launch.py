"""Starting a keeper: its command, its sandbox, and the environment that it gives the program."""

import functools
import os
import subprocess
import sys
from dataclasses import dataclass
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Literal

from sharkcheck.home import new_scratch_folder
from sharkcheck.interrupts import DETACHED
from sharkcheck.running import sandbox
from sharkcheck.running.keeper import watch, wire
from sharkcheck.running.program import Program

Containment = Literal["sandbox", "linux", "portable"]

SCRATCH_BYTES = 64 << 20
BUILD_BYTES = 1 << 30

_HERE = Path(__file__).resolve().parent
_WINDOWS_VARIABLES = (
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATH", "PATHEXT", "PROCESSOR_ARCHITECTURE"),
    # Rust and clang find Visual Studio's linker and libraries by these.
    *("PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMW6432", "INCLUDE", "LIB", "LIBPATH"),
    *("VCINSTALLDIR", "VCTOOLSINSTALLDIR", "VSINSTALLDIR", "VSCMD_ARG_TGT_ARCH"),
)
# A shell raises the stack's limit for the keeper and its programs, since on macOS Python itself cannot.
_WITH_LARGE_STACK = (
    "/bin/sh",
    "-c",
    f'ulimit -Ss {watch.STACK_BYTES >> 10} 2>/dev/null || ulimit -Ss "$(ulimit -Hs)"; exec "$@"',
    "keeper",
)


def best_containment() -> Containment:
    if sys.platform != "linux":
        return "portable"
    return "sandbox" if sandbox.isolation() is None else "linux"


@dataclass(frozen=True)
class Plan:
    """How a program is to be run."""

    program: Program
    containment: Containment
    writable: Path | None = None
    hurry: bool = False
    server: tuple[str, ...] = ()


def launch(plan: Plan) -> tuple[subprocess.Popen[bytes], wire.Setup]:
    """A new keeper, and what it must be told first."""
    disk_bytes = SCRATCH_BYTES if plan.writable is None else BUILD_BYTES
    command = _keeper_command(plan)
    if plan.containment == "sandbox":
        _cache_keeper_bytecode()
        scratch = sandbox.SCRATCH
        visible = (*_keeper_files(), *plan.program.visible)
        # With room to pass the limit, so that the keeper sees it passed.
        command = [*sandbox.command(visible, plan.writable, 2 * disk_bytes), *command]
    else:
        scratch = str(new_scratch_folder())
    setup = wire.Setup(
        command=plan.program.command,
        environment={**_clean_environment(scratch), **plan.program.environment},
        scratch=scratch,
        emptied=dict.fromkeys(
            [scratch, sandbox.TEMPORARY] if plan.containment == "sandbox" else [scratch], ()
        ),
        folder=str(plan.writable or scratch),
        disk_bytes=disk_bytes,
        hurry=plan.hurry,
        server=plan.server,
    )
    keeper = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=None if plan.containment == "portable" else {"LANG": "C.UTF-8"},
        **DETACHED,  # also so that the program cannot reach the terminal
    )
    return keeper, setup


def _keeper_command(plan: Plan) -> list[str]:
    if plan.containment == "portable":
        python = [*(() if sys.platform == "win32" else _WITH_LARGE_STACK), sys.executable, "-P"]
        module, host = "portable", "PortableHost"
    else:
        python = [str(_bare_python()), "-I", "-S"]
        module, host = ("warm", "WarmHost") if plan.server else ("linux", "LinuxHost")
    script = (
        f"import sys; sys.path.append(sys.argv[1]); from keeper import serve, {module}; "
        f"serve.serve({module}.{host})"
    )
    return [*python, "-c", script, str(_HERE)]


@functools.cache
def _cache_keeper_bytecode() -> None:
    """As an import would. In the sandbox the keeper cannot, and would compile itself at every start."""
    for module in (_HERE / "keeper").glob("*.py"):
        SourceFileLoader(module.stem, str(module)).get_code(module.stem)


def _bare_python() -> Path:
    """This interpreter, outside any virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def _keeper_files() -> list[Path]:
    libraries = {Path(sys.base_prefix, name) for name in ("lib", sys.platlibdir)}
    return [_HERE / "keeper", _bare_python(), *libraries, *(each.resolve() for each in libraries)]


def _clean_environment(scratch: str) -> dict[str, str]:
    folders = dict.fromkeys(("HOME", "TMPDIR"), scratch)
    if sys.platform == "win32":
        inherited = {name: os.environ[name] for name in _WINDOWS_VARIABLES if name in os.environ}
        folders |= dict.fromkeys(("USERPROFILE", "TEMP", "TMP"), scratch)
        return inherited | folders | {"USERNAME": sandbox.USER}
    language = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    user = dict.fromkeys(("USER", "LOGNAME"), sandbox.USER)
    return folders | user | {"PATH": "/usr/local/bin:/usr/bin:/bin", "LANG": language}
