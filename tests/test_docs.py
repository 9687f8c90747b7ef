"""Every relative link in the Markdown files leads somewhere, and so does every page that the source names.

The reports that the pages show are real ones.
"""

import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ["benchmarks", "docs", "examples", "impls", "oracles", "properties", "sharkcheck", "tests", "tools"]

CODE_BLOCK = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`[^`]*`")
RELATIVE_LINK = re.compile(r"\]\((?![a-z]+:)([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
NAMED_PAGE = re.compile(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?")


def files(pattern):
    below = (path for folder in FOLDERS for path in (ROOT / folder).rglob(pattern))
    return sorted([*ROOT.glob(pattern), *below])


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """Return the anchors that GitHub gives the headings. A repeated one gets a number."""
    slugs = Counter(
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in HEADING.findall(prose(page))
    )
    return {f"{slug}-{nth}" if nth else slug for slug, count in slugs.items() for nth in range(count)}


def resolves(link, source):
    name, _, anchor = unquote(link).partition("#")
    target = source.parent / name if name else source
    return target.exists() and (not anchor or (target.suffix == ".md" and anchor in anchors(target)))


def broken_links(page):
    links = RELATIVE_LINK.findall(CODE_SPAN.sub("", prose(page)))
    return [link for link in links if not resolves(link, page)]


@pytest.mark.parametrize("page", files("*.md"), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_every_page_that_the_source_names_exists():
    missing = [
        (source.relative_to(ROOT).as_posix(), name)
        for source in files("*.py")
        for name in NAMED_PAGE.findall(source.read_text(encoding="utf-8", errors="replace"))
        if not resolves(name, ROOT / "README.md")
    ]
    assert missing == []


def test_the_readme_links_to_every_page():
    linked = {link.partition("#")[0] for link in RELATIVE_LINK.findall(prose(ROOT / "README.md"))}
    assert {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} <= linked


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/fix.md"])
def test_the_report_that_a_page_opens_with_is_real(page):
    def without_counts(text):
        return re.sub(r"\([^()]*(cases|케이스)[^()]*\)", "", text).replace("\\", "/")

    text = (ROOT / page).read_text(encoding="utf-8")
    command, shown = re.search(r"```console\n\$ (.*?)\n(.*?)```", text, re.DOTALL).groups()
    printed = subprocess.run(
        [sys.executable, "-m", *shlex.split(command), "--seed=1", "--repair-time=300"],
        cwd=ROOT,
        env={**os.environ, "COLUMNS": "80", "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ).stdout
    for part in without_counts(shown).split("...\n"):
        assert part in without_counts(printed)


def test_only_a_missing_file_or_heading_is_a_broken_link(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A tool's `--flag`\n## Twice\n## Twice\n"
        "```\n# comment\n[code](none.md)\n```\n"
        "`table[r](c)` [web](https://example.com) [a](#a-tools---flag) [b](page.md#twice-1)\n"
        "[c](gone.md) [d](#comment) [`e`](page.md#twice-2)\n",
        encoding="utf-8",
    )
    assert broken_links(page) == ["gone.md", "#comment", "page.md#twice-2"]
