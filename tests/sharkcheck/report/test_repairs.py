from sharkcheck.report import LineEdit, Repair, Report


def shown(*edits, **fields):
    report = Report("main.py", "spread", "wrong-answer", **(fields or {"repair": Repair(edits, 3120)}))
    return str(report).split("\n\n")[-1].split("\n")


def test_a_changed_line_is_shown_before_and_after_without_most_of_its_margin():
    edit = LineEdit(37, " " * 16 + "moved[r][c][d] = count", " " * 16 + "moved[r][c][d] += count")
    assert shown(edit) == [
        "A change that makes it pass (3,120 cases):",
        "  37 -     moved[r][c][d] = count",
        "  37 +     moved[r][c][d] += count",
    ]


def test_an_inserted_line_is_shown_beside_its_neighbour_and_a_deleted_one_alone():
    assert shown(LineEdit(9, "a()", ""), LineEdit(10, "\tb()", "\tb()\n\tbreak"))[1:] == [
        "   9 - a()",
        "  10       b()",
        "  10 +     break",
    ]


def test_code_cannot_drive_the_terminal_and_is_never_wrapped():
    line = "x = '\x1b[2J' " + "+ 1 " * 40
    assert shown(LineEdit(1, line, ""))[1:] == ["  1 - " + line.replace("\x1b", "\\x1b").rstrip()]


def test_a_slow_repair_is_not_said_to_pass():
    slow = Repair((LineEdit(1, "a", "b"),), 200)
    lines = shown(slow_repair=slow, repair_note="Too slow.")
    assert (lines[0], lines[-1]) == ("A change that leaves no wrong answer (200 cases):", "Too slow.")
