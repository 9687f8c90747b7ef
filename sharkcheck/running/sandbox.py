"""Bubblewrap: whether it works here, and what a program may see in it."""

import functools
import os
import shutil
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from sharkcheck.i18n import _
from sharkcheck.interrupts import DETACHED

SCRATCH = "/sharkcheck-scratch"
TEMPORARY = "/sharkcheck-tmp"
"""A link to the sandbox's own /tmp. The supervisor empties it by this name, which exists nowhere else."""
USER = "sharkcheck"
"""The name of a program's user and host. The files in etc/ define them, in place of the system's own."""

_OWN_SETTINGS = Path(__file__).resolve().with_name("etc")
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/nix/store")
_SETTINGS = ("ld.so.*", "alternatives", "localtime", "java*", "*jdk*", "crypto-policies")
"""What toolchains need of /etc. The rest of it may hold secrets."""
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
_LINKS = {
    "/dev/fd": "/proc/self/fd",
    "/dev/stdin": "/proc/self/fd/0",
    "/dev/stdout": "/proc/self/fd/1",
    "/dev/stderr": "/proc/self/fd/2",
    "/dev/shm": SCRATCH,
    TEMPORARY: "/tmp",
}


def isolation() -> str | None:
    """Return None if runs are isolated here. Otherwise say why they are not, and what would help."""
    if sys.platform != "linux":
        return _("Isolation needs Linux and bubblewrap. On Windows, WSL 2 can run both.")
    bwrap = shutil.which("bwrap")
    if bwrap is None:
        return _("bubblewrap is not installed. Install the package bubblewrap (apt, dnf or conda-forge).")
    if (complaint := _failure_of(bwrap)) is not None:
        message = _("bubblewrap does not work here ({complaint}). The system must allow user namespaces.")
        if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_bytes().strip() == b"1":
            message = _(
                "bubblewrap does not work here ({complaint}). AppArmor forbids user namespaces, as on Ubuntu "
                "24.04. Give bwrap an AppArmor profile that allows userns: docs/machines.md has one."
            )
        return message.format(complaint=complaint)
    return None


def command(visible: Collection[Path], writable: Path | None, scratch_bytes: int) -> list[str]:
    """Return the words that run a command as the first process of a new sandbox."""
    return _command(shutil.which("bwrap") or "bwrap", visible, writable, scratch_bytes)


@functools.cache
def _failure_of(bwrap: str) -> str | None:
    """Return why bubblewrap cannot run a trivial command, or None if it can."""
    try:
        tried = _run([*_command(bwrap, (), None, 4096), "/bin/sh", "-c", ":"])
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if tried.returncode == 0:
        return None
    return tried.stderr.decode(errors="replace").strip().partition("\n")[0] or str(tried.returncode)


@functools.cache
def _is_recent(bwrap: str) -> bool:
    """Return whether bubblewrap is 0.8 or later. Ubuntu 22.04 has 0.6."""
    return b"--disable-userns" in _run([bwrap, "--help"]).stdout


def _run(words: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(words, input=b"", capture_output=True, timeout=30, env={}, **DETACHED)


def _command(bwrap: str, visible: Collection[Path], writable: Path | None, scratch_bytes: int) -> list[str]:
    # No --die-with-parent: it acts when the parent *thread* ends. The supervisor exits when its pipe closes.
    options = ["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--as-pid-1"]
    options += ["--uid", "1000", "--gid", "1000", "--hostname", USER]
    size = ["--size", str(scratch_bytes)] if _is_recent(bwrap) else []
    options += [*size, "--tmpfs", SCRATCH, *size, "--tmpfs", "/tmp"]
    above_mounts = _folders_in_tmp([*visible, *filter(None, [writable])])
    for folder in above_mounts:
        options += ["--tmpfs", folder]
    options += _system_options()
    hidden = _homes_among_system_folders()
    for home in hidden:
        options += ["--tmpfs", home]
    for path in sorted(set(visible)):
        if hidden or not _in_system_folder(path):
            options += ["--ro-bind-try", str(path), str(path)]
    if writable is not None:
        options += ["--bind", str(writable), str(writable)]
    if _is_recent(bwrap):
        options += ["--disable-userns"]
    options += ["--proc", "/proc"]
    for folder in (*above_mounts, *hidden, "/proc", "/"):
        options += ["--remount-ro", folder]
    return [bwrap, *options, "--chdir", "/", "--"]


def _folders_in_tmp(mounted: Collection[Path]) -> list[str]:
    """Return the folders in /tmp that only lead to a mount. They are never emptied, so must be read-only."""
    paths = {Path(os.path.normpath(path)) for path in mounted}
    if Path("/tmp") in paths:
        return []
    tops = {Path(*path.parts[:3]) for path in paths if path.is_relative_to("/tmp")}
    return sorted(map(str, tops - paths))


def _system_options() -> list[str]:
    options = []
    for folder in map(Path, _SYSTEM):
        if folder.is_symlink():
            options += ["--symlink", str(folder.readlink()), str(folder)]
        else:
            options += ["--ro-bind-try", str(folder), str(folder)]
    for pattern in _SETTINGS:
        for setting in Path("/etc").glob(pattern):
            options += ["--ro-bind-try", str(setting), str(setting)]
    for name in ("passwd", "group", "hosts"):
        options += ["--ro-bind", str(_OWN_SETTINGS / name), f"/etc/{name}"]
    for device in _DEVICES:
        options += ["--dev-bind", device, device]
    for link, target in _LINKS.items():
        options += ["--symlink", target, link]
    return options


def _homes_among_system_folders() -> list[str]:
    home = Path.home().resolve()
    return [str(home)] if home.is_dir() and _in_system_folder(home.parent) else []


def _in_system_folder(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in _SYSTEM)
