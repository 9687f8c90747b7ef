"""The examples at the end of each help page."""

from sharkcheck.i18n import _


def examples(command: str) -> list[tuple[str, str]]:
    """Return what each example does, and its arguments. `command` is "" for the first page."""
    one = _("Find out why a solution is wrong."), "check main.py"
    folder = _("Check a whole class."), "check class/ --html class.html --csv class.csv"
    against = _("Check a solution to any problem."), "check main.py --against friend.cpp --generator gen.py"
    answer = _("Print the right answer to an input."), "solve 23290 input.txt"
    listing = _("List the cases that are tried first."), "corpus list 23290"
    adding = _("Have an input tried first from now on."), "corpus add 23290 input.txt"
    verifying = _("Check every stored case."), "corpus verify"
    library = _("Make a clone of testcase.ac's problems known."), "library add testcase-ac"
    forgetting = _("Forget it again."), "library remove testcase-ac"
    return {
        "": [one, folder, against, answer],
        "check": [
            one,
            (_("Name the problem, and check again on every save."), "check Main.java -p 23290 --watch"),
            (_("Replay the failure in a page."), "check main.cpp --html why.html"),
            folder,
            against,
        ],
        "solve": [answer],
        "explain": [
            (_("Show the right run."), "explain 23290 input.txt"),
            (_("Put a misread run beside it."), "explain 19236 input.txt --as shark-greedy --html run.html"),
        ],
        "export": [(_("Write tests for online-judge-tools."), "export 23290 tests/ --format oj")],
        "corpus": [listing, adding, verifying],
        "corpus list": [listing],
        "corpus add": [adding],
        "corpus verify": [verifying],
        "problems": [
            (_("List the known problems."), "problems"),
            (_("See whether a problem's own parts agree."), "problems --verify 23290"),
        ],
        "library": [library, forgetting],
        "library list": [(_("List the libraries."), "library list")],
        "library add": [library],
        "library remove": [forgetting],
    }.get(command, [])
