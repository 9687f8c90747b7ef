"""Which of a library's problems a solution's path or text speaks of.

Nearly every number from 1,000 to 30,000 is some problem's, and other judges number theirs alike. So a mention
is *plain* only if it can hardly mean anything else. Any other counts only if the program then passes samples.
"""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from sharkcheck.library.index import Entry
from sharkcheck.problem.discovery import squeezed

MOST = 4
NEAREST_FOLDERS = 2

_BOJ = r"(?:boj|bj|baekjoon|backjoon|백준)"
_IN_SOURCE = re.compile(
    rf"(?i)(?:acmicpc\.net/problem/|boj\.kr/|\b{_BOJ}[\W_]{{0,3}})([0-9]{{4,5}})(?![0-9])"
)
_OTHER_JUDGE = re.compile(
    r"(?i)swea|swexpert|jungol|codeup|programmers|leetcode|codeforces|atcoder|정올|코드업|프로그래머스"
    r"""|["']#(?:\{|%d|["'] *(?:\+|<<) *(?:str\()?t)"""  # SWEA's answers begin with the case's number
)


class Mention(NamedTuple):
    entry: Entry
    is_plain: bool


def in_name(path: Path, source: str, entries: list[Entry]) -> list[Mention]:
    return _in_words(path.stem, path, source, entries)


def in_source(source: str, entries: list[Entry]) -> list[Mention]:
    numbers = set(_IN_SOURCE.findall(source))
    return [Mention(entry, len(numbers) == 1) for entry in entries if entry.id in numbers][:MOST]


def in_folders(path: Path, source: str, entries: list[Entry]) -> list[Mention]:
    folders = path.absolute().parents[:NEAREST_FOLDERS]
    return next(filter(None, (_in_words(each.name, path, source, entries) for each in folders)), [])


def _in_words(name: str, path: Path, source: str, entries: list[Entry]) -> list[Mention]:
    name = unicodedata.normalize("NFKC", name)
    numbers = set(re.findall(r"[0-9]{4,}", name))
    titles = {squeezed(name), squeezed(re.sub(rf"(?i){_BOJ}|[0-9]{{4,}}번?", "", name))} - {""}
    numbered = [entry for entry in entries if entry.id in numbers or entry.id == name]
    titled = [entry for entry in entries if entry.key in titles]
    if both := [entry for entry in numbered if entry in titled]:
        return [Mention(both[0], True)]
    where = unicodedata.normalize("NFKC", str(path.absolute()))
    is_elsewhere = bool(_OTHER_JUDGE.search(where) or _OTHER_JUDGE.search(source))

    def is_plain(entry: Entry) -> bool:
        if is_elsewhere or len({each.id for each in numbered or titled}) > 1:
            return False
        if not numbered:  # a title such as Sum or Test is also just a word
            return not entry.key.isascii()
        is_year = bool(re.fullmatch("20[0-3][0-9]", entry.id))
        is_first = name == path.stem and name.startswith(entry.id) and not is_year
        return len(entry.id) > 4 or is_first or entry.id == path.stem or bool(re.search(f"(?i){_BOJ}", where))

    return [Mention(entry, is_plain(entry)) for entry in numbered or titled][:MOST]
