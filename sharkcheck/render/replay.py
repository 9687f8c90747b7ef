"""A replay in the terminal. It reads without colour, and a long run is cut short."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import WIDTH, paragraph, wrap
from sharkcheck.drawing.pictures import in_pairs, key
from sharkcheck.drawing.signs import without_arrows
from sharkcheck.drawing.styles import coloured
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.problem.narration import Path
from sharkcheck.problem.picture import Picture
from sharkcheck.render import replay_words as words
from sharkcheck.render.terminal import can_show_arrows
from sharkcheck.replay import Replay, Track, lineage

MOST_PICTURES = 18
"""A line of play with more is cut short."""
FIRST_ROUNDS = 2
MOST_TOTALS = 120

Block = list[Text]


def show_replay(replay: Replay, console: Console) -> None:
    arrows = can_show_arrows(console.encoding)
    text = Text("\n\n").join(Text("\n").join(block) for block in _blocks(replay, arrows) if block)
    console.print(text, soft_wrap=True)


def _blocks(replay: Replay, arrows: bool) -> Iterator[Block]:
    yield _prose(words.title(replay.problem), "bold")
    for misreading in replay.misreadings:
        does = _("The program: {sentence}").format(sentence=say(misreading.does))
        rule = _("The rule: {sentence}").format(sentence=say(misreading.rule))
        heading = _prose(f"{say(misreading.heading)} ({misreading.id})", "bold", arrows)
        for text in heading:
            text.highlight_words([f"({misreading.id})"], "not bold dim")
        yield heading + _prose(does, arrows=arrows) + _prose(rule, arrows=arrows)

    if not replay.is_whole:
        yield _prose(words.stretch(replay))

    line = _line(replay)
    shown = _shown(replay, line)
    moments = [replay.compared(index) for index in sorted(shown)]
    pictures = [frame.picture for moment in moments for frame in moment if frame]
    yield coloured(
        key(pictures, arrows, [found for moment in moments for found in moment.differences]), pictures
    )
    for is_shown, group in groupby(line, shown.__contains__):
        indices = list(group)
        if not is_shown:
            yield _left_out(len(indices))
        elif replay.misread:
            yield from (_compared(replay, index, arrows) for index in indices)
        else:
            yield from _alone(replay, indices, arrows)

    for title, track in zip(words.titles(replay), replay.tracks, strict=True):
        if replay.branches:
            yield _best_line(replay, title, track)
        elif replay.narration.total and replay.is_whole and len(shown) < len(line):
            yield _totals(replay, title, track)
    yield _ending(replay, arrows)


def _line(replay: Replay) -> list[int]:
    """Return the line to draw. It stops where the runs take different choices."""
    line, first = replay.line(replay.focus), replay.first_difference
    if first is None or not replay.branches:
        return line
    return [index for index in line if index <= first or all(replay.moments[index])]


def _shown(replay: Replay, line: Sequence[int]) -> set[int]:
    """Choose from a long line its start, and its last round or that of the first difference."""
    room = MOST_PICTURES // len(replay.tracks)
    if len(line) <= room:
        return set(line)
    rounds = {index: replay.moments[index].frame.round for index in line}
    focus = line[-1] if replay.first_difference is None else replay.first_difference
    earlier = [index for index in line if rounds[index] < rounds[focus]]
    opening = line[:1] if replay.misread else [index for index in line if rounds[index] <= FIRST_ROUNDS]
    chosen = {*opening, *earlier[-1:], *(index for index in line if rounds[index] == rounds[focus])}
    if len(chosen) <= room:
        return chosen
    opening = opening[: room // 2]  # the rounds are long, or there are none
    return {*opening, *sorted(line, key=lambda index: abs(index - focus))[: room - len(opening)]}


def _left_out(count: int) -> Block:
    sentence = ngettext(
        "{count} phase is left out. --html FILE shows it.",
        "{count} phases are left out. --html FILE shows them.",
        count,
    )
    return _prose("... " + sentence.format(count=count), "dim")


def _alone(replay: Replay, indices: Sequence[int], arrows: bool) -> Iterator[Block]:
    """Draw two phases to a row. A round's first phases take only a line while they change nothing."""
    for _round, in_round in groupby(indices, lambda index: replay.moments[index].frame.round):
        drawn: list[tuple[Picture, str, int]] = []
        for index in in_round:
            frame = replay.moments[index].frame
            title = f"{words.moment_title(replay.problem, frame)}. {words.caption(frame)}"
            if not drawn and _is_unchanged(replay, index):
                yield _prose(title if frame.caption else title + _("Nothing changes."))
            else:
                drawn.append((frame.picture, title, index))
        for first in range(0, len(drawn), 2):
            pictures, titles, pair = zip(*drawn[first : first + 2], strict=True)
            changes = [change for index in pair for change in replay.changes(index)]
            yield coloured(in_pairs(pictures, titles, arrows, focus=changes), pictures)


def _compared(replay: Replay, index: int, arrows: bool) -> Block:
    moment = replay.compared(index)
    heading, titles = words.moment_title(replay.problem, moment.frame), words.titles(replay)
    right, misread = (words.caption(frame) if frame else words.missing(replay) for frame in moment)
    if index == replay.first_difference:
        block = _prose(f">>> {words.difference(replay)}", "bold red", arrows)
    elif right != misread:
        block = _prose(heading, "bold")
    elif _is_unchanged(replay, index):
        return _prose(f"{heading}. {right or _('Nothing changes.')}")
    else:
        block = _prose(f"{heading}. {right}", "bold")
    if right != misread:
        titles = [": ".join(filter(None, parts)) for parts in zip(titles, (right, misread), strict=True)]
    pictures = [frame.picture for frame in moment if frame]
    if all(moment):
        return block + coloured(
            in_pairs(pictures, titles, arrows, moment.differences, replay.changes(index)), pictures
        )
    present, absent = titles if moment.right else reversed(titles)
    return block + coloured([*in_pairs(pictures, [present], arrows), *paragraph(absent, WIDTH)], pictures)


def _is_unchanged(replay: Replay, index: int) -> bool:
    now, before = ([frame and frame.picture for frame in replay.moments[at]] for at in (index, index - 1))
    return index > 0 and now == before


def _totals(replay: Replay, title: str, track: Track) -> Block:
    heading = _("{title}. {total} at the start and after each round:")
    totals = list(map(words.count, track.totals.values()))
    if len(totals) > MOST_TOTALS:
        totals[MOST_TOTALS // 2 : -MOST_TOTALS // 2] = ["..."]
    numbers = wrap(totals, WIDTH)
    return _prose(heading.format(title=title, total=say(replay.narration.total)), "bold") + coloured(numbers)


def _best_line(replay: Replay, title: str, track: Track) -> Block:
    """List one row for each round of the best line: the choices, and the most that each leads to."""

    def choice(path: Path, taken: Path) -> str:
        text = f"{plain(str(path[-1]))}: {track.best[path]}"
        return f"[{text}]" if path == taken else f" {text} "

    rows = [
        f"{len(taken):>2}. "
        + " ".join(f"{choice(path, taken):<9}" for path in track.children[taken[:-1]]).rstrip()
        for taken in lineage(track.best_line)
    ]
    heading = _("{title}. Each round's choices, as '{choice}: best score'. The best line is in brackets:")
    return _prose(heading.format(title=title, choice=say(replay.narration.choice)), "bold") + coloured(rows)


def _ending(replay: Replay, arrows: bool) -> Block:
    sentences = [words.difference(replay), words.miscount(replay)] if replay.misread else []
    lines = [line for sentence in sentences if sentence for line in _prose(sentence, arrows=arrows)]
    return lines + _prose(words.answers(replay), "bold")


def _prose(sentence: str, style: str = "", arrows: bool = True) -> Block:
    return [
        Text(line, style)
        for line in paragraph(plain(sentence if arrows else without_arrows(sentence)), WIDTH)
    ]
