import pytest

from sharkcheck.building import uninitialised
from sharkcheck.building.languages import CPP
from sharkcheck.building.working_copy import WorkingCopy
from tests.sharkcheck.building.trying import source_of

MACROS = "#define rep(i, n) for (int i = 0; i < n; i++)\n#define FAST \\\n    cin.tie(0);\n"


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("int a, b = 1, c[2][2];", "a c"),
        ("int *pointer, a;", "a"),
        ("\n#ifndef LOCAL\nint a;\n#endif\nint b;", "a b"),
        ("FAST int a; rep(i, 2) rep(j, 2) { int b; } int c;", "a b c"),
        ("auto f = [&]() mutable { int a; };", "a"),
        ("switch (1) { case 1: f(); int a; }", "a"),
        ("static int a; int static b; extern int c; struct S { int d; };", ""),
        ("for (int i; ; ) {}", ""),
        ("int a, b = (a = 1);", ""),
        ('int a, b, c; cin >> a; scanf("%d", &b);', "c"),
        ("{ int a; } cin >> a;", "a"),
    ],
)
def test_the_variables_that_are_filled(body, names):
    copy = WorkingCopy(source_of("a.cpp", f"{MACROS}int global;\nint main() {{ {body} }}"), CPP)
    assert [variable.name for variable in uninitialised.instrument(copy)] == names.split()
