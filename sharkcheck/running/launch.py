"""Starting a supervisor: its command, its sandbox, and the environment that it gives the program."""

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
from sharkcheck.running.program import Program
from sharkcheck.running.supervisor import monitor, protocol

Containment = Literal["sandbox", "linux", "portable"]

BUILD_BYTES = 1 << 30

_HERE = Path(__file__).resolve().parent
_WINDOWS_VARIABLES = (
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATH", "PATHEXT", "PROCESSOR_ARCHITECTURE"),
    # Rust and clang find Visual Studio's linker and libraries by these.
    *("PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMW6432", "INCLUDE", "LIB", "LIBPATH"),
    *("VCINSTALLDIR", "VCTOOLSINSTALLDIR", "VSINSTALLDIR", "VSCMD_ARG_TGT_ARCH"),
)
# A shell raises the stack limit for the supervisor and its programs, since on macOS Python itself cannot.
_WITH_LARGE_STACK = (
    "/bin/sh",
    "-c",
    f'ulimit -Ss {monitor.STACK_BYTES >> 10} 2>/dev/null || ulimit -Ss "$(ulimit -Hs)"; exec "$@"',
    "supervisor",
)


def best_containment() -> Containment:
    """Return the strongest containment that works on this machine."""
    if sys.platform != "linux":
        return "portable"
    return "sandbox" if sandbox.isolation() is None else "linux"


@dataclass(frozen=True)
class Plan:
    """How a program is to be run."""

    program: Program
    containment: Containment
    writable: Path | None = None
    """A working folder whose files are kept. The default is a scratch folder."""
    quick_start: bool = False
    """Start processes the quickest way, although that hides a small peak of memory."""
    server: tuple[str, ...] = ()
    """The command of a warm server, or nothing."""


def launch(plan: Plan) -> tuple[subprocess.Popen[bytes], protocol.Setup]:
    """Start a supervisor. Return it, and the setup that it must be sent first."""
    disk_bytes = plan.program.scratch_bytes if plan.writable is None else BUILD_BYTES
    command = _supervisor_command(plan)
    if plan.containment == "sandbox":
        _cache_supervisor_bytecode()
        scratch = sandbox.SCRATCH
        visible = (*_supervisor_files(), *plan.program.visible)
        # Twice the limit, so that the supervisor can see the limit exceeded.
        command = [*sandbox.command(visible, plan.writable, 2 * disk_bytes), *command]
    else:
        scratch = str(new_scratch_folder())
    setup = protocol.Setup(
        command=plan.program.command,
        environment={**_clean_environment(scratch), **plan.program.environment},
        scratch=scratch,
        emptied=dict.fromkeys(
            [scratch, sandbox.TEMPORARY] if plan.containment == "sandbox" else [scratch], ()
        ),
        folder=str(plan.writable or scratch),
        disk_bytes=disk_bytes,
        quick_start=plan.quick_start,
        server=plan.server,
    )
    supervisor = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=None if plan.containment == "portable" else {"LANG": "C.UTF-8"},
        **DETACHED,  # also so that the program cannot reach the terminal
    )
    return supervisor, setup


def _supervisor_command(plan: Plan) -> list[str]:
    if plan.containment == "portable":
        python = [*(() if sys.platform == "win32" else _WITH_LARGE_STACK), sys.executable, "-P"]
        module, backend = "portable", "PortableBackend"
    else:
        python = [str(_bare_python()), "-I", "-S"]
        module, backend = ("warm", "WarmBackend") if plan.server else ("linux", "LinuxBackend")
    script = (
        f"import sys; sys.path.append(sys.argv[1]); from supervisor import serve, {module}; "
        f"serve.serve({module}.{backend})"
    )
    return [*python, "-c", script, str(_HERE)]


@functools.cache
def _cache_supervisor_bytecode() -> None:
    """Write the supervisor's .pyc files. In the sandbox it cannot, and would compile at every start."""
    for module in (_HERE / "supervisor").glob("*.py"):
        SourceFileLoader(module.stem, str(module)).get_code(module.stem)


def _bare_python() -> Path:
    """Return this interpreter's path outside any virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def _supervisor_files() -> list[Path]:
    libraries = {Path(sys.base_prefix, name) for name in ("lib", sys.platlibdir)}
    return [_HERE / "supervisor", _bare_python(), *libraries, *(each.resolve() for each in libraries)]


def _clean_environment(scratch: str) -> dict[str, str]:
    folders = dict.fromkeys(("HOME", "TMPDIR"), scratch)
    if sys.platform == "win32":
        inherited = {name: os.environ[name] for name in _WINDOWS_VARIABLES if name in os.environ}
        folders |= dict.fromkeys(("USERPROFILE", "TEMP", "TMP"), scratch)
        return inherited | folders | {"USERNAME": sandbox.USER}
    language = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    user = dict.fromkeys(("USER", "LOGNAME"), sandbox.USER)
    return folders | user | {"PATH": "/usr/local/bin:/usr/bin:/bin", "LANG": language}
