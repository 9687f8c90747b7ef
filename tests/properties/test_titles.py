"""Every built-in misreading has a title that can head a report, in each language."""

import re

import pytest
from rich.cells import cell_len

from sharkcheck import i18n
from sharkcheck.problem.discovery import built_ins
from sharkcheck.problem.phrase import Phrase

WIDEST = 40
HANGUL = re.compile("[가-힣]")

each_problem = pytest.mark.parametrize("problem", built_ins(), ids=lambda problem: problem.id)


@pytest.fixture(scope="module", params=i18n.LANGUAGES)
def worded(request):
    """Each problem's pairs of id and title, in one language."""
    before = i18n.language()
    i18n.use(request.param)
    try:
        return request.param, {
            problem: {(one.id, i18n.say(one.heading)) for one in problem.misreadings.members}
            for problem in built_ins()
        }
    finally:
        i18n.use(before)


@each_problem
def test_every_misreading_has_a_title_that_can_be_translated(problem):
    assert [one.id for one in problem.misreadings.members if not isinstance(one.title, Phrase)] == []


@each_problem
def test_a_title_is_a_short_heading_in_its_language(problem, worded):
    language, titles = worded
    for id, title in titles[problem]:
        assert cell_len(title) <= WIDEST, id
        assert title == title.strip().removesuffix("."), id
        assert HANGUL.search(title) if language == "ko" else title[0].isupper(), id


@each_problem
def test_ids_and_titles_match_one_to_one(problem, worded):
    _, titles = worded
    ids, words = zip(*titles[problem], strict=True)
    assert [id for id in ids if ids.count(id) > 1] == []
    assert [title for title in words if words.count(title) > 1] == []
