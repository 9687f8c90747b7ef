"""Making a user's text safe to show."""

import unicodedata


def plain(text: str, keep: str = "") -> str:
    """Spell out every control and formatting character, except those in `keep`."""
    if text.isprintable():
        return text
    return "".join(
        character if character in keep or not _is_code(character) else ascii(character)[1:-1]
        for character in text
    )


def _is_code(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")
