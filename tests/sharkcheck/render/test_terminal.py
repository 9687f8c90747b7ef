import pytest

from sharkcheck.render import terminal
from sharkcheck.render.terminal import can_show_arrows


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", True), ("UTF8", True), ("cp949", False), ("ascii", False), ("no-such", False), (None, False)],
)
def test_arrows_need_a_unicode_console(monkeypatch, encoding, shown):
    monkeypatch.setattr(terminal, "_code_page", lambda: None)
    assert can_show_arrows(encoding) is shown


def test_the_old_korean_console_gets_no_arrows_but_windows_terminal_does(monkeypatch):
    monkeypatch.setattr(terminal, "_code_page", lambda: 949)
    monkeypatch.delenv("WT_SESSION", raising=False)
    assert not can_show_arrows("utf-8")
    monkeypatch.setenv("WT_SESSION", "1")
    assert can_show_arrows("utf-8")
