"""The words for a replay, which the terminal and the page share."""

from sharkcheck.cases.traces import when
from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import one_line
from sharkcheck.i18n import _, say
from sharkcheck.problem.misreading import LONGEST_TRACE
from sharkcheck.problem.narration import Frame, seen_earlier
from sharkcheck.problem.record import Problem
from sharkcheck.replay import Replay, Track

LONGEST_ANSWER = 200


def title(problem: Problem) -> str:
    return plain(say(problem.name))


def titles(replay: Replay) -> list[str]:
    return [_("By the rules"), _("As misread")][: len(replay.tracks)]


def moment_title(problem: Problem, frame: Frame) -> str:
    return plain(when(problem, frame.round, frame.phase))


def caption(frame: Frame) -> str:
    return plain(say(frame.caption))


def count(many: int, spec: str = "") -> str:
    """Write a number, or only its order of size if a misread run has grown far past any limit."""
    return format(many, spec) if many < 10**9 else f"{many:.1e}".replace("+", "")


def total(replay: Replay, frame: Frame) -> str:
    name = say(replay.narration.total)
    return name and f"{name}: {count(frame.total, ',')}"


def answer(track: Track) -> str:
    return _("a crash or a hang") if track.answer is None else track.answer


def answers(replay: Replay) -> str:
    right, misread = answer(replay.right), answer(replay.tracks[-1])
    if replay.misread is None:
        return _("Answer: {answer}").format(answer=one_line(right, LONGEST_ANSWER))
    return _("Answer by the rules: {right}. As misread: {misread}.").format(
        right=one_line(right, LONGEST_ANSWER, misread), misread=one_line(misread, LONGEST_ANSWER, right)
    )


def miscount(replay: Replay) -> str:
    """Say that the misread answer is not the score of the misread best line, or return "" if it is."""
    right, misread = replay.right, replay.misread
    if not (misread and misread.answer and replay.is_whole and len(misread.frames) < LONGEST_TRACE):
        return ""
    due, got = (str(track.best.get(track.best_line)) for track in (right, misread))
    if answer(right).strip() != due or misread.answer.strip() == got:
        return ""
    return _(
        "As misread, the best line reaches {score}, but the program counts the lines in another way, "
        "and answers {answer}."
    ).format(score=got, answer=one_line(misread.answer, LONGEST_ANSWER))


def missing(replay: Replay) -> str:
    """Return the words for a moment that one of the runs lacks."""
    return (
        _("This run has no such line of play.") if replay.branches else _("This run does not get this far.")
    )


def stretch(replay: Replay) -> str:
    """Say which part of a large run is shown, or return "" if all of it is."""
    if replay.is_whole:
        return ""
    sentence = _("This run is too large to show whole. Only rounds {first:,} to {last:,} are shown.")
    return sentence.format(first=replay.right.frames[0].round, last=replay.right.frames[-1].round)


def difference(replay: Replay) -> str:
    if replay.first_difference is None:
        if replay.misread and answer(replay.misread).split() != answer(replay.right).split():
            return _("No step shows a difference, but the answers differ.")
        return _("On this input the misreading changes nothing.")
    first = replay.moments[replay.first_difference]
    moment = moment_title(replay.problem, first.frame)
    if replay.first_effect is None:
        return _("First difference: {moment}. On this input it never matters.").format(moment=moment)
    frame, said, _counterpart, leads_to = replay.first_effect
    later, sentence = moment_title(replay.problem, frame), say(said)
    if leads_to:
        later, sentence = plain(when(replay.problem, *leads_to)), f"{sentence} {say(seen_earlier(later))}"
    if frame is first.right:
        return _("First difference: {moment}. {sentence}").format(moment=later, sentence=sentence)
    if first.misread is None and not replay.branches:
        return _("First difference: {moment}. {sentence} The right run goes on to {later}.").format(
            moment=moment, later=later, sentence=sentence
        )
    return _("First difference: {moment}. Its first effect: {later}. {sentence}").format(
        moment=moment, later=later, sentence=sentence
    )
