import html
import io
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from benchmarks.built_in import FAMILY
from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck import cli
from sharkcheck.cases import corpora
from sharkcheck.i18n import say
from sharkcheck.problem.discovery import named
from sharkcheck.render import page

OPENING = b" 4 3 5 1 3 5 2 4 2 2 1 6 3 4 4 4 2"
BOARD = b"12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2"


def flat(text):
    return " ".join(text.split())


def largest(problem, quantity):
    cases = [case.input for case in problem.search.coverage_cases()]
    sizes = [measured[quantity] for measured in problem.search.measure(cases)]
    return cases[sizes.index(max(sizes))].encode()


def test_a_short_run_shows_every_phase(command):
    done = command("explain", "23290", stdin=b"5 3" + OPENING)
    assert done.status == 0
    for now in (1, 2, 3):
        for phase in ("cast", "swim", "hunt", "fade", "clone"):
            assert f"Round {now}, {phase}." in done.out
    assert "| S (3)  |" in done.out
    assert done.out.endswith("Answer: 17\n")


@pytest.mark.slow
def test_a_long_run_gives_the_counts_that_it_does_not_draw(command):
    out = command("explain", "23290", stdin=b"5 26" + OPENING).out
    assert "phases are left out" in out
    assert "Round 26, clone." in out
    assert "5 9 13 17 26 35 58" in out


def test_the_choices_are_listed_along_the_best_line(command):
    out = flat(command("explain", "19236", stdin=BOARD).out)
    assert "1. [12: 76] 2. [14: 76] 7: 23 16: 28 3. [7: 76] 13: 54 4." in out


def test_a_misread_run_stands_beside_the_right_one(command):
    out = command("explain", "23290", "--as", "revisit-forbidden", stdin=b"1 2 1 2 5 3 1").out
    before, after = out.split(">>> First difference: Round 1, hunt.")
    assert "* " not in before.split("Start.")[1]
    assert after.count("*") > 1
    assert out.endswith("Answer by the rules: 3. As misread: 2.\n")


@pytest.mark.parametrize(
    ("name", "case", "said"),
    [
        ("smell-never-fades", b"1 1 1 1 1 4 4", "On this input the misreading changes nothing."),
        ("crashes-without-catch", b"1 2 1 1 1 4 4", "This run does not get this far."),
        ("crashes-without-catch", b"1 2 1 1 1 4 4", "As misread: a crash or a hang."),
        ("one-round-too-few", b"5 3" + OPENING, "Round 3, cast. The program stops after round 2"),
        ("one-round-too-few", b"5 3" + OPENING, "The right run goes on to Round 3, clone."),
        ("smell-not-refreshed", b"5 5" + OPENING, "Round 4, hunt. Its first effect: Round 4, fade."),
    ],
)
def test_unusual_pairs_of_runs_are_said_in_words(command, name, case, said):
    assert said in flat(command("explain", "23290", "--as", name, stdin=case).out)


def explained(command, name):
    text = corpora.witnesses(TEEN_SHARK)[name]
    return flat(command("explain", "19236", "--as", name, stdin=text.encode()).out)


def test_a_misreading_is_headed_by_its_title_and_then_its_id(command):
    title = say(TEEN_SHARK.misreadings.named("shark-greedy").heading)
    assert f"{title} (shark-greedy) The program:" in explained(command, "shark-greedy")


def test_a_wrong_choice_is_laid_to_the_hunt_and_related_to_the_boards_drawn(command):
    assert (
        ">>> First difference: Round 2, hunt. The shark never tries the fish at (1, 0); by the rules it may "
        "eat it. This shows one phase earlier (Round 1, swim), where the boards are the same"
    ) in explained(command, "shark-greedy")


def test_a_choice_that_finds_another_fish_stands_beside_the_right_one(command):
    out = explained(command, "branches-share-positions")
    assert "As misread: The shark eats fish 11" in out
    assert "no such line" not in out


def test_an_answer_that_is_not_the_score_of_the_best_line_is_accounted_for(command):
    said = "reaches 10, but the program counts the lines in another way, and answers 4."
    assert said in explained(command, "scored-only-at-edge")
    assert "in another way" not in explained(command, "score-not-undone")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("problem", "quantity", "misreading"),
    [
        (REPLICATION, "kinds", None),
        (REPLICATION, "rounds", "smell-lasts-three-rounds"),
        (TEEN_SHARK, "depth", None),
        (TEEN_SHARK, "nodes", "shark-range-two"),
    ],
)
def test_the_largest_runs_stay_short_and_fit_80_columns(command, problem, quantity, misreading, language):
    options = ["--as", misreading] if misreading else []
    out = command("explain", problem.id, *options, "--lang", language, stdin=largest(problem, quantity)).out
    assert 40 < len(out.splitlines()) < 240
    assert max(map(cell_len, out.splitlines())) <= 80
    assert out.count(">>>") == bool(misreading)


@pytest.mark.parametrize("encoding", ["ascii", "cp949"])
def test_a_console_without_arrows_gets_ascii(monkeypatch, tmp_path, encoding):
    (tmp_path / "case").write_bytes(BOARD)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stdout := io.TextIOWrapper(io.BytesIO(), encoding=encoding))
        assert cli.run(["explain", "19236", str(tmp_path / "case"), "--as", "other-problems-table"]) == 0
    assert "|  Sv>   |" in stdout.buffer.getvalue().decode("ascii")


def test_the_page_holds_the_input_in_the_judges_own_format(command, tmp_path):
    assert command("explain", "pacman", "--html", tmp_path / "page.html", stdin=b"1 1 4 3 1 2 5").status == 0
    assert "<pre>1 1\n4 3\n1 2 5\n</pre>" in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "case", "cause"),
    [
        (["--as", "shark-range-two"], b"", "23290 has no misreading called 'shark-range-two'"),
        ([], b"5 27" + OPENING, "the longest legal S for these fish is 26"),
        (["--html", "."], b"5 1" + OPENING, "Cannot write ."),
    ],
)
def test_an_error_is_one_line(command, options, case, cause):
    done = command("explain", "23290", *options, stdin=case)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert cause in done.err


def test_the_page_is_not_written_over_the_input(command, tmp_path):
    (path := tmp_path / "case").write_bytes(BOARD)
    assert command("explain", "19236", path, "--html", path).status == 2
    assert path.read_bytes() == BOARD


OWN = """\
from hypothesis import strategies as st
from sharkcheck import Catalogue, Picture, Problem, Step, misreads
from typing import Any, NamedTuple

class Rules(NamedTuple):
    stride: Any = lambda at: at + 1

def trace(text, rules=Rules()):
    size, at = int(text.split()[0]), 0
    board = [[0] * size for _ in range(size)]  # one board, changed in place
    while at < size:
        board[at][at] = at + 1
        at = rules.stride(at)
        yield Step(at if ROUNDS else 0, "paint", {"board": board, "at": at})

def play(rules, text):
    return sum(1 for _ in trace(text, rules))

@misreads("stride", "Every cell is painted.", "It skips a cell after the 30th.")
def skips(stride, at):
    return stride(at) + (at == 30)

def picture(step):
    return Picture({"map": step.state["board"]}, {"next": step.state["at"]}, origin=1)

def broken(step):
    return Picture({"map": step.state["no such"]})

def solve(text):
    return text.split()[0]

inputs = st.builds("{} {}\\n".format, st.integers(1, 40), st.integers(1, 99))  # the size, and a colour
misreadings = Catalogue(Rules(), play, [skips], steps=trace)
"""


@pytest.fixture
def own(tmp_path):
    """Write the file of a problem that paints a grid's diagonal, with these further arguments."""

    def write(arguments, rounds=False):
        last = f'PROBLEM = Problem("paint", inputs, solve, {arguments})\n'
        (path := tmp_path / "my paint.py").write_text(f"{OWN}ROUNDS = {rounds}\n{last}")
        return path

    return write


def test_a_state_that_changes_in_place_is_drawn_as_it_was_at_each_step(command, own):
    assert command("explain", own("trace=trace", rounds=True), stdin=b"2").out.splitlines()[2:] == [
        *("  Round 1, paint.", "     0  1", "  0| 1  0", "  1| 0  0", "  at: 1", ""),
        *("  Round 2, paint.", "     0  1", "  0| 1  0", "  1| 0  2", "  at: 2", ""),
        "Answer: 2",
    ]


def test_a_long_run_with_no_rounds_is_cut_and_follows_what_changes(command, own):
    out = command("explain", own("trace=trace, picture=picture"), stdin=b"40").out
    assert "Round" not in out
    assert "22 phases are left out" in out
    assert "next: 40" in out
    assert "Only rows 21-40 and columns 33-40 are shown, of 40 x 40." in out
    assert max(map(cell_len, out.splitlines())) <= 80


def test_misreadings_of_ones_own_diverge_where_their_pictures_differ(command, own):
    path = own("picture=picture, misreadings=misreadings")
    out = flat(command("explain", path, "--as", "skips", stdin=b"35").out)
    assert ">>> First difference: paint. For next: expected 31, got 32." in out
    assert out.endswith("Answer by the rules: 35. As misread: 34.")


@pytest.mark.parametrize(
    ("arguments", "options", "said"),
    [
        ("", [], "paint has no trace, so there is no run to show."),
        ("trace=trace", ["--as", "skips"], "paint has no misreadings"),
        ("trace=trace, misreadings=Catalogue(Rules(), play, [skips])", ["--as", "skips"], "has no `steps`"),
        ("trace=lambda text: []", [], "has no steps for this input"),
        ("trace=trace, picture=broken", [], "my paint.py, line 27: picture() raised KeyError"),
        ("trace=trace, picture=lambda step: 5", [], "line 35: picture() returned 5, but must return Picture"),
        ("trace=trace, picture=lambda step: Picture({'map': 5})", [], "line 35: picture() raised TypeError"),
        ("trace=trace, picture=5", [], "picture must be a function"),
        ("trace=lambda text: [[0, 1]]", [], "a step must be Step(round, phase, state)"),
    ],
)
def test_what_a_problem_lacks_or_gets_wrong_is_said_in_one_line(command, own, arguments, options, said):
    done = command("explain", own(arguments), *options, stdin=b"2")
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert said in done.err


def test_the_page_is_not_written_over_the_problem(command, own):
    path = own("trace=trace")
    assert command("explain", path, "--html", path, "--force", stdin=b"2").status == 2
    assert path.read_text().startswith(OWN)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "room", "replays", "said"),
    [
        ("", 9, 0, "Counterexample"),
        ("trace=trace", 9, 1, "Counterexample"),
        ("trace=trace", 0, 0, "sharkcheck explain 'my paint.py'"),
        ("trace=trace, picture=broken", 9, 0, "The problem's file is at fault. my paint.py, line 27"),
    ],
)
def test_a_check_writes_its_page_for_a_problem_in_a_file(
    command, own, monkeypatch, arguments, room, replays, said
):
    monkeypatch.chdir(own(arguments).parent)
    monkeypatch.setattr(page, "ROOM_FOR_REPLAYS", room)
    Path("wrong.py").write_text("print(min(int(input().split()[0]), 2))")
    assert command("check", "wrong.py", "-p", "my paint.py", "--html", "page.html").status == 1
    text = html.unescape(Path("page.html").read_text(encoding="utf-8"))
    assert text.count('class="card player"') == replays
    assert said in text.replace('"', "'")


@pytest.mark.slow
def test_a_diagnosis_draws_where_a_misreading_of_ones_own_diverges(command, own, tmp_path):
    (solution := tmp_path / "wrong.py").write_text("n = int(input().split()[0])\nprint(n - (n > 31))")
    out = flat(command("check", solution, "-p", own("picture=picture, misreadings=misreadings")).out)
    assert "Cause: Skips" in out
    assert "paint. For next: expected 31, got 32. By the rules" in out


AFTER_THE_LAST_STEP = {
    "16236": "shark-eats-itself waits-for-walled-off-fish",
    "20058": "lump-measured-by-amount lumps-join-at-corners no-ice-gives-one no-ice-crashes "
    "lone-cell-is-no-lump large-lump-crashes",
    "23291": "goes-on-at-k",
}
"""These miscount, crash or hang once the run is over, so there is no step to mark."""


@pytest.mark.slow
@pytest.mark.parametrize("problem", FAMILY, ids=lambda problem: problem.id)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_misreading_of_a_simulation_is_drawn_within_80_columns(command, problem, language):
    for id, text in corpora.witnesses(problem).items():
        done = command("explain", problem.id, "--as", id, "--lang", language, stdin=text.encode())
        assert done.status == 0
        assert (">>> " in done.out) == (id not in AFTER_THE_LAST_STEP.get(problem.id, "").split()), id
        assert max(map(cell_len, done.out.splitlines())) <= 80, id


def test_a_misreading_of_the_final_count_shows_in_the_two_answers_alike(command):
    text = corpora.witnesses(named("20058"))["lumps-join-at-corners"]
    out = flat(command("explain", "20058", "--as", "lumps-join-at-corners", stdin=text.encode()).out)
    assert "No step shows a difference, but the answers differ." in out
    assert "Answer by the rules: 2 / 1. As misread: 2 / 2." in out


@pytest.mark.slow
def test_a_large_grid_shows_the_part_that_differs(command):
    sand = ["0"] * 101 * 101
    sand[30 * 101 + 60] = "999"
    out = command(
        "explain", "20057", "--as", "ten-and-one-swapped", stdin=" ".join(["101", *sand]).encode()
    ).out
    assert "This run is too large to show whole. Only rounds 1," in out
    assert "Only rows 20-39 and columns" in flat(out)
    assert "[ 99]" in out
