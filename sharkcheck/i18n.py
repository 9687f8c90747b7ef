"""The user's language. Everything is English until `use` says otherwise."""

import gettext
import io
import locale
import os
import sys
from pathlib import Path

from sharkcheck.problem.phrase import Words

LANGUAGES = ("en", "ko")
CATALOGUES = Path(__file__).with_name("locale")

_translations = gettext.NullTranslations()
_language = "en"


def use(language: str) -> None:
    global _translations, _language
    _translations = gettext.NullTranslations() if language == "en" else _load(language)
    _language = language


def _load(language: str) -> gettext.GNUTranslations:
    """Compile the catalogue in memory, so that there is no binary file to go stale."""
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def of_locale() -> str:
    """The first of our languages that the user's settings ask for, in gettext's order."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    if not setting and sys.platform == "win32":
        setting = locale.getlocale()[0] or ""  # such as "Korean_Korea"
    names = (name.lower().replace("korean", "ko").replace("-", "_") for name in setting.split(":"))
    codes = (name.partition(".")[0].partition("_")[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


def language() -> str:
    return _language


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def say(words: Words) -> str:
    return words if isinstance(words, str) else words.worded(_)
