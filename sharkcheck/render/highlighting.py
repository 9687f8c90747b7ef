"""A solution's source as lines of classified tokens, for the page."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String, _TokenType, is_token_subtype

MOST_CHARACTERS = 100_000
"""A longer source is shown without colour: a lexer may take minutes over it."""

_LEXERS = {"pypy": "python"}
"""Any other language has the same id in Pygments."""
_KINDS = (
    (Comment.Preproc, "keyword"),
    (Comment.PreprocFile, "string"),
    (Comment, "comment"),
    (Keyword, "keyword"),
    (String, "string"),
    (Number, "number"),
    (Name.Function, "name"),
    (Name.Class, "name"),
)


class Token(NamedTuple):
    kind: str
    """Empty for plain text."""
    text: str


@lru_cache(maxsize=1)
def highlighted(source: str, language: str | None) -> list[list[Token]]:
    """Return the tokens of each line."""
    name = _LEXERS.get(language, language) if language and len(source) <= MOST_CHARACTERS else "text"
    lexed = get_lexer_by_name(name, stripnl=False).get_tokens(source)
    lines: list[list[Token]] = [[]]
    for kind, tokens in groupby(lexed, lambda token: _kind(token[0])):
        first, *others = "".join(text for _type, text in tokens).split("\n")
        lines[-1].append(Token(kind, first))
        lines += [[Token(kind, text)] for text in others]
    return [[token for token in line if token.text] for line in lines[:-1]]


def _kind(type_: _TokenType) -> str:
    return next((kind for parent, kind in _KINDS if is_token_subtype(type_, parent)), "")
