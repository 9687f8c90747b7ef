"""BOJ 21608 as pictures."""

from oracles.primary_school.model import State
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Step

PHASES = {"seat": Phrase("sit down"), "score": Phrase("scoring")}


def picture(step: Step[State]) -> Picture:
    seats = [[pupil or "." for pupil in row] for row in step.state.seats]
    values = {Phrase("Satisfaction"): step.state.score} if step.phase == "score" else {}
    return Picture({Phrase("the seats"): seats}, values, origin=1)
