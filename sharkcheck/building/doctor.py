"""Which languages really work here: each is tried on a tiny program."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from sharkcheck import interrupts
from sharkcheck.building import self_check, toolchain
from sharkcheck.building.languages import LANGUAGES, Language
from sharkcheck.building.sanitizers import sanitized
from sharkcheck.i18n import _


class Toolchain(NamedTuple):
    language: Language
    version: str | None
    """None unless it works."""
    advice: str
    """Empty if there is nothing to be done."""


def toolchains() -> list[Toolchain]:
    with interrupts.deferred(), ThreadPoolExecutor(max_workers=4) as pool:
        return list(pool.map(examine, LANGUAGES))


def examine(language: Language) -> Toolchain:
    """Return whether a language works here, and advice if it does not."""
    installed = toolchain.find(language)
    if installed is None:
        return Toolchain(language, None, toolchain.missing(language))
    if trouble := self_check.trouble_with(language):
        advice = _("Version {version} is installed, but a tiny program fails: {trouble}")
        return Toolchain(language, None, advice.format(version=installed.version, trouble=trouble))
    return Toolchain(language, installed.version, _advice_on_sanitizers(language))


def _advice_on_sanitizers(language: Language) -> str:
    if language.recipe != "c":
        return ""
    if (program := sanitized(self_check.tiny_program(language))) and not self_check.trouble_running(program):
        return ""
    return _(
        "AddressSanitizer does not work with this compiler, so a crash is shown without its line. "
        "On Linux, install libasan and libubsan; on Windows, use WSL."
    )
