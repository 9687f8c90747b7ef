import shutil
import sys

import pytest

from sharkcheck.building import toolchain
from sharkcheck.building.languages import CPP
from sharkcheck.building.recipes import c
from sharkcheck.errors import CannotCheck
from tests.sharkcheck.building.trying import (
    assert_adds,
    assert_notes,
    built_from,
    notes_of_adder,
    rejection_of,
)

pytestmark = pytest.mark.needs("gcc", "g++")


def test_visual_studio_cpp():
    text = r"""
        #include "stdafx.h"
        #include <Windows.h> // for Sleep
        #include <Stdio.h>
        #include "../my/debug.h"
        __int64 sum;
        void main() {
            FILE* file; int a, b;
            freopen_s(&file, "C:\\상어\\input.txt", "r", stdin);
            scanf_s("%d %d", &a, &b);
            auto add = [&](int n) { sum += n; return; };
            add(a), add(b);
            printf("%lld\n", sum); /* system("pause"); void main() { */
            system("pause");
            return;
        }
    """
    assert_notes(
        notes_of_adder("소스.cpp", text),
        *[
            (1, "stdafx.h"),
            (2, "Windows.h"),
            (3, "stdio.h"),
            (4, "debug.h"),
            (5, "__int64"),
            (6, "void main"),
        ],
        *[(8, "reads a file"), (9, "scanf_s"), (13, "pauses")],
    )


def test_visual_studio_c():
    text = r"""
        #include <stdio.h>
        #include <conio.h>
        void main(void) {
            int a, b; bool done = false;
            FILE *in = fopen("input.txt", "r"), *out = fopen("output.txt", "w");
            fscanf(in, "%d %d", &a, &b);
            fclose(in);
            fprintf(out, "%d\n", max(a + b, done));
            _getch();
        }
    """
    assert_notes(
        notes_of_adder("a.c", text),
        *[(2, "conio.h"), (3, "void main"), (4, "stdbool.h"), (5, "reads a file"), (5, "output to a file")],
        *[(8, "max"), (9, "pauses")],
    )


def test_what_a_judge_accepts_gets_no_note():
    text = r"""
        #include <cstdio>
        #ifdef _MSC_VER
        #include <intrin.h>
        #else
        #define scanf_s scanf
        #endif
        enum { FALSE, TRUE };
        int main() {
        #ifndef ONLINE_JUDGE
            freopen("input.txt", "r", stdin);
        #endif
        #if defined(LOCAL)
            freopen("output.txt", "w", stdout);
        #endif
            // freopen("input.txt", "r", stdin);
            const char *text = R"(" fopen("x", "r") )", quote = '"'; int a, b = 1'000;
            FILE *log = fopen("log.txt", "w"); fprintf(log, "7"); fclose(log);
            scanf_s("%d %d", &a, &b);
            printf("%d\n", a + b + FALSE + (text[2] != 'f'));
        }
    """
    assert notes_of_adder("a.cpp", text) == ()


def test_file_streams():
    text = """
        #include <fstream>
        #include <iostream>
        std::ifstream fin;
        int main() {
            std::ios::sync_with_stdio(false);
            fin.open("input.txt", std::ios::in);
            if (!fin.is_open()) return 1;
            std::ofstream fout("/home/me/output.txt");
            std::cout.rdbuf(fout.rdbuf());
            int a, b;
            fin >> a;
            std::cin.rdbuf(fin.rdbuf());
            std::cin >> b;
            std::cout << a + b;
        }
    """
    assert_notes(notes_of_adder("a.cpp", text), (6, "reads a file"), (8, "output to a file"))


def test_missing_includes_and_names_that_clash():
    text = """
        #include <math.h>
        #include <time.h>
        #include <utility>
        using namespace std;
        int x1, y1;
        int move[2], time = INT_MAX;
        struct Fish { int move; };
        int main() {
            memset(move, 0, sizeof move);
            scanf("%d %d", &x1, &y1);
            Fish fish{std::move(x1)};
            printf("%d", fish.move + y1 + move[1] + (time < 0));
        }
    """
    assert_notes(
        notes_of_adder("a.cpp", text),
        *[(5, "y1"), (6, "move"), (6, "time"), (6, "<climits>"), (9, "<cstring>"), (10, "<cstdio>")],
    )


def test_a_global_named_as_a_method():
    text = """
        #include <cstdio>
        #include <initializer_list>
        using namespace std;
        struct Route { int end() const { return 2; } };
        int end = 38;
        int main() { auto two = {1, 2}; printf("%d", end + Route().end() + two.end()[-1]); }
    """
    assert_notes(notes_of_adder("a.cpp", text), (5, "end"))


@pytest.mark.can("compile C++20")
def test_newer_cpp_saved_as_c():
    text = """
        #include <cstdio>
        consteval int none() { return 0; }
        int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b + none()); }
    """
    built = built_from("a.c", text)
    assert_adds(built)
    assert built.language is CPP
    assert any("C++20" in note for note in built.notes)


def test_a_real_error_is_reported_on_its_line_in_the_authors_words():
    text = """
        #include <math.h>
        int y1;
        int main() {
            count = y1;
            y1.x = 1;
        }
    """
    error = rejection_of("a.cpp", text)
    assert [(fault.line, fault.source) for fault in error.faults] == [(4, "count = y1;"), (5, "y1.x = 1;")]
    assert "y1_" not in error.faults[1].message
    assert error.notes == ()  # renaming y1 did not make it build, so no note tells of that


def test_a_name_that_the_author_declared_twice_is_not_renamed():
    error = rejection_of("a.c", "int fish;\nvoid fish(void) {}\nint main(void) {}")
    assert (error.faults[0].line, error.notes) == (2, ())


@pytest.mark.parametrize(
    ("before", "after"), [("struct Sea {", "};"), ("namespace sea {", "}"), ("#ifdef AT_HOME", "#endif")]
)
def test_a_main_that_does_not_count_is_pointed_at(before, after):
    (fault,) = rejection_of("a.cpp", f"{before}\nint main()\n{{ return 0; }}\n{after}\n").faults
    assert fault.line == 2
    assert "cannot start at this main" in fault.message


def test_what_the_linker_misses():
    assert "no main function" in rejection_of("a.c", "int solution(int n) { return n; }").faults[0].message
    assert rejection_of("a.c", "void swim(void);\nint main(void) { swim(); }").faults[0].line == 1
    huge = "char fish[3000000000], smell[3000000000]; int main(int n) { return fish[n]++ + smell[n]++; }"
    assert "over 2 GB" in rejection_of("a.c", huge).faults[0].message


@pytest.mark.skipif(sys.platform == "win32", reason="the compiler here is a shell script")
def test_a_compiler_with_no_thread_library_builds_a_file_that_has_no_threads(tmp_path, monkeypatch):
    compiler = tmp_path / "bin" / "cc"
    compiler.parent.mkdir()
    refusal = 'case " $* " in *" -pthread "*) echo "ld: cannot find -lpthread" >&2; exit 1;; esac'
    compiler.write_text(f'#!/bin/sh\n{refusal}\nexec {shutil.which("gcc")} "$@"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    assert notes_of_adder("a.c", '#include <stdio.h>\nint main() { puts("42"); }') == ()
    with pytest.raises(CannotCheck, match="cannot find -lpthread"):
        built_from("a.c", "#include <pthread.h>\nint main() { pthread_self(); }")


def test_a_compiler_too_old_for_the_file_is_named(monkeypatch):
    """This compiler is made to act as GCC 6 does, which takes the flag for C++17 but lacks most of it."""
    old = toolchain.require(CPP)._replace(version="6.3.0")
    monkeypatch.setattr(toolchain, "require", lambda _: old)
    monkeypatch.setattr(c, "_MESSAGES", ("-std=c++14", "-pedantic-errors"))
    monkeypatch.setattr(c, "NEWER_STANDARD", "-std=c++14")
    with pytest.raises(CannotCheck, match=r"version 6\.3\.0, is too old"):
        built_from("a.cpp", "int main() { int two[2] = {}; auto [a, b] = two; return a + b; }")
    assert rejection_of("a.cpp", "int main() { return nowhere; }").faults[0].line == 1


def test_visual_studio_habits_among_macros_and_local_classes():
    text = r"""
        #include <cstdio>
        #define rep(i, n) for (int i = 0; i < n; i++)
        #define READ scanf("%d %d", &a, &b);
        void main() {
            struct Sum { int n; void add(int more) { n += more; return; } } sum{0};
            int a, b;
            READ
            rep(i, a) rep(j, 1) sum.add(1);
            if (b) printf("%d", sum.n + b); else _getch();
            rep(i, 1) return;
        }
    """
    assert_notes(notes_of_adder("a.cpp", text), (4, "void main"), (9, "pauses"))


def test_a_clash_is_noted_where_the_global_is_declared():
    text = """
        #include <cmath>
        #include <cstdio>
        int twice(int y1) { return 2 * y1; }
        struct Point { int y1; };
        int y1 = 21;
        int main() { printf("%d", twice(y1)); }
    """
    assert_notes(notes_of_adder("a.cpp", text), (5, "y1"))


def test_a_method_keeps_its_name_wherever_it_is_defined():
    text = """
        #include <cstdio>
        #include <initializer_list>
        using namespace std;
        struct Route { int end() const noexcept; };
        int Route::end() const noexcept { return 2; }
        int end = 40;
        int main() { printf("%d", end + Route().end()); }
    """
    assert_notes(notes_of_adder("a.cpp", text), (6, "end"))
