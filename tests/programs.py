"""Small programs for tests: the examples, with something changed."""

from pathlib import Path

from sharkcheck.running.runners import isolation

EXAMPLES = Path(__file__).parents[1] / "examples"
PRINTS = {"replication": "print(sum(fish.values()))", "teen_shark": "print(best_score(board, (0, 0)))"}


def ending_with(path, *lines, problem="replication"):
    """Save a right Python solution whose last lines, which know `answer`, are replaced."""
    source = (EXAMPLES / problem / "solution.py").read_text(encoding="utf-8")
    source = source.partition("\n")[2]  # without the docstring, which names the problem
    assert PRINTS[problem] in source
    ending = "\n    ".join([PRINTS[problem].replace("print", "answer = "), *lines])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source.replace(PRINTS[problem], ending), encoding="utf-8")
    return path


def own_notes(report):
    """A report's notes, but for the one that a machine with no sandbox adds."""
    return [note for note in report.notes if note != isolation()]


def changed(path, example, *replacements):
    """Save an example, with each (old, new) replaced once."""
    source = (EXAMPLES / example).read_text(encoding="utf-8")
    for old, new in replacements:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return path


def line_of(path, text):
    return next(
        nth for nth, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1) if text in line
    )
