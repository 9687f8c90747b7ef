import shutil
import socket
import uuid
from contextlib import closing
from pathlib import Path

import pytest

from sharkcheck.running import sandbox
from sharkcheck.running.runners import cold, isolation, run_once
from tests.sharkcheck.running.programs import ROOMY, linux, run, sandboxed, script, shell

CONNECT = "import socket; print(socket.socket().connect_ex(('127.0.0.1', int(input()))) == 0)"


@sandboxed
def test_there_is_no_network(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        program, port = script(tmp_path, CONNECT), str(listener.getsockname()[1])
        assert run(program, "linux", port).output == "True\n"
        assert run(program, "sandbox", port).output == "False\n"


@sandboxed
def test_only_what_is_named_can_be_seen_of_the_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "toolchain").mkdir()
    (tmp_path / "toolchain" / "tool").touch()
    (tmp_path / "diary").touch()
    listing = run_once(shell(f"cd {tmp_path}; find . -type f", visible=(tmp_path / "toolchain",)), "", ROOMY)
    assert listing.output == "./toolchain/tool\n"


@sandboxed
def test_a_home_inside_a_system_folder_is_hidden_too(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "diary").touch()
    (tmp_path / "library").touch()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setattr(sandbox, "_SYSTEM", (*sandbox._SYSTEM, str(tmp_path)))
    assert run_once(shell(f"cd {tmp_path}; find . -type f"), "", ROOMY).output == "./library\n"


@sandboxed
def test_only_the_scratch_folder_and_tmp_can_be_written(tmp_path):
    places = f". /tmp / /dev /etc /usr {tmp_path} {tmp_path.parent} /proc/self/comm"
    program = shell(f"for place in {places}; do [ -w $place ] && echo $place; done", visible=(tmp_path,))
    assert run_once(program, "", ROOMY).output == ".\n/tmp\n"


@sandboxed
def test_tmp_is_the_sandboxs_own_and_is_emptied_after_each_run(tmp_path):
    (tmp_path / "given").write_text("kept\n", encoding="utf-8")
    made = f"/tmp/{uuid.uuid4()}"
    program = shell(f"mkdir {made} && cat {tmp_path}/given && chmod 500 /tmp", visible=(tmp_path,))
    with closing(cold(program)) as runner:
        assert [each.output for each in runner.run(["", ""], ROOMY)] == ["kept\n"] * 2
    assert not Path(made).exists()


@sandboxed
def test_files_in_tmp_count_against_the_limit():
    program = shell("for name in a b; do head -c 40M /dev/zero > /tmp/$name; done; sleep 20")
    assert run_once(program, "", ROOMY).ending == "output"


@sandboxed
@pytest.mark.parametrize("name", ["/tmp", "/tmp/../tmp"])
def test_the_machines_tmp_is_read_only_if_it_is_named(name):
    program = shell("[ -w /tmp ] || echo read-only", visible=(Path(name),))
    assert run_once(program, "", ROOMY).output == "read-only\n"


@sandboxed
def test_the_program_has_no_capabilities_and_sees_only_its_supervisor():
    program = shell("cd /proc; echo [0-9]*; grep -E '^Cap(Eff|Bnd)' self/status")
    assert run_once(program, "", ROOMY).output.split() == ["1", "2", "CapEff:", "0" * 16, "CapBnd:", "0" * 16]


@sandboxed
def test_a_writable_folder_is_the_working_folder_and_is_kept(tmp_path):
    (tmp_path / "given").write_text("text", encoding="utf-8")
    built = run_once(shell("cp given made; pwd"), "", ROOMY, writable=tmp_path)
    assert Path(built.output.strip()) == tmp_path
    assert (tmp_path / "made").read_text(encoding="utf-8") == "text"


@linux
def test_without_bubblewrap_the_reason_is_given_and_programs_still_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "not installed" in isolation()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1", encoding="utf-8")
    (tmp_path / "bwrap").chmod(0o700)
    assert "No permissions" in isolation()
    assert run_once(shell("echo 1"), "", ROOMY).output == "1\n"


@sandboxed
def test_an_older_bubblewrap_is_not_given_options_that_it_lacks(tmp_path, monkeypatch):
    older = f"""#!/bin/sh
    case "$*" in --help) exit 0;; *--size*|*--disable-userns*) exit 1;; esac
    exec {shutil.which("bwrap")} "$@"
    """
    (tmp_path / "bwrap").write_text(older, encoding="utf-8")
    (tmp_path / "bwrap").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert run_once(shell("pwd"), "", ROOMY).output == sandbox.SCRATCH + "\n"


@linux
def test_apparmor_is_named_where_it_forbids_the_sandbox(tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: uid map' >&2; exit 1", encoding="utf-8")
    (tmp_path / "bwrap").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sandbox, "_APPARMOR_SWITCH", tmp_path / "switch")
    for setting, named in ((b"0\n", False), (b"1\n", True)):
        (tmp_path / "switch").write_bytes(setting)
        assert ("AppArmor" in isolation()) == named


@sandboxed
def test_the_program_has_a_user_a_group_and_a_host_but_none_of_the_machines(tmp_path):
    source = """import getpass, grp, os, pwd, socket
print(getpass.getuser(), grp.getgrgid(os.getgid()).gr_name, pwd.getpwuid(os.getuid()).pw_dir)
print(len(pwd.getpwall()), len(grp.getgrall()), socket.gethostbyname(socket.gethostname()))"""
    run = run_once(script(tmp_path, source), "", ROOMY)
    assert run.output.split() == [sandbox.USER, sandbox.USER, sandbox.SCRATCH, "1", "1", "127.0.0.1"], (
        run.errors
    )
