import unicodedata

import pytest

from sharkcheck.building.crashes import crash_fault
from sharkcheck.running.runners import run_once
from sharkcheck.source.reading import read_source
from tests.sharkcheck.building.trying import (
    LIMITS,
    adapted,
    assert_adds,
    assert_notes,
    built_from,
    notes_of_adder,
    rejection_of,
    run_of,
)

pytestmark = pytest.mark.needs("javac")


def test_eclipse_on_windows(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    text = """package 삼성.기출;
        import java.io.*;
        import java.util.*;
        import 삼성.기출.BOJ_17143_낚시왕.Shark;
        import java.util.Nonesuch;
        class 물고기 { static int 합(int a, int b) { return a / (b / b) + b; } }
        // public class Main {
        public class BOJ_23290_마법사상어와복제 {
            public static void main(String args[]) {
                try {
                    System.setIn(new FileInputStream(
                        new File("C:\\\\상어\\\\input.txt")));
                    System.setOut(new PrintStream("res/output.txt"));
                } catch (FileNotFoundException e) { return; }
                Scanner in = new Scanner(System.in);
                System.out.println(물고기.합(in.nextInt(), in.nextInt()));
            }
        }
    """
    path = tmp_path / "마법사 상어.java"
    path.write_bytes(text.replace("\n", "\r\n").encode("cp949"))
    built = adapted(read_source(path))
    assert_adds(built)
    assert "CP949" in built.notes[0]
    assert_notes(
        built.notes[1:],
        *[(1, "package"), (4, "낚시왕"), (5, "Nonesuch"), (8, "BOJ_23290_마법사상어와복제")],
        *[(11, "reads a file"), (13, "output to a file")],
    )
    fault = crash_fault(built, run_once(built.program, "1 0\n", LIMITS))
    assert (fault.message, fault.line) == ("java.lang.ArithmeticException: / by zero", 6)


def test_a_file_that_refers_to_its_own_package():
    text = """
        package 백준.gold;
        import static 백준.gold.상어.Inner.add;
        import java.nio.file.*;
        public class 상어 {
            static class Inner {
                static int add(String[] two) { return Integer.valueOf(two[0]) + Integer.valueOf(two[1]); }
                static public void main(final String... args) throws java.io.IOException {
                    System.out.print(add(Files.readAllLines(Paths.get("input.txt")).get(0).split(" ")));
                }
            }
        }
    """
    notes = notes_of_adder("a.java", unicodedata.normalize("NFD", text))
    assert_notes(notes, (1, "package"), (5, "Inner"), (8, "reads a file"))


@pytest.mark.parametrize(
    ("scanner", "words"),
    [
        ("new Scanner(new FileInputStream(file))", "reads a file"),
        ('new Scanner(file, "UTF-8")', "reads a file"),
        ('new Scanner(Main.class.getResourceAsStream("input.txt"))', "reads a file"),
        ("new Scanner(new StringReader(src))", "sample"),
    ],
)
def test_every_way_to_a_file_or_a_sample(scanner, words):
    text = r"""
        import java.io.*;
        import java.util.*;
        public class Main {
            static String src = "5 1\r\n" + //
                "4 3 5\r\n";
            static File file = new File("in");
            public static void main(String[] args) throws IOException {
                Scanner in = SCANNER;
                System.out.println(in.nextInt() + in.nextInt());
            }
        }
    """
    assert_notes(notes_of_adder("Main.java", text.replace("SCANNER", scanner)), (8, words))


def test_only_the_files_that_are_opened_are_noted():
    text = r"""
        import java.io.*;
        import java.util.*;
        class Tester { public static void main(String[] args) {} }
        public class Main {
            static void never(File file) throws IOException {
                FileInputStream stream = new FileInputStream(file);
                new Scanner("new FileReader(file)"); new FileInputStream(FileDescriptor.in);
            }
            public static void main(String[] args) throws IOException {
                try (FileReader in = new FileReader("in"); Writer out = new FileWriter("out")) {
                    StringTokenizer two = new StringTokenizer(new BufferedReader(in).readLine());
                    out.write("" + (Integer.valueOf(two.nextToken()) + Integer.valueOf(two.nextToken())));
                }
            }
        }
    """
    assert_notes(notes_of_adder("Main.java", text), (10, "reads a file"), (10, "output to a file"))


def test_a_crash_in_the_library_during_initialisation_shows_the_authors_line():
    text = """
        public class Main {
            static int n = parse();
            static int parse() { return Integer.parseInt("상어"); }
            public static void main(String[] args) {}
        }
    """
    built = built_from("Main.java", text)
    fault = crash_fault(built, run_of(built))
    assert (fault.message, fault.line) == ('java.lang.NumberFormatException: For input string: "상어"', 3)
    assert built.notes == ()


def test_a_compile_error_is_in_the_authors_words():
    text = "package a;\nclass 상어 {\n  static void main(String[] a) {\n    int n = new 상어(); 없음++; } }"
    error = rejection_of("a.java", text)
    assert [(fault.line, fault.message) for fault in error.faults] == [
        (4, "incompatible types: 상어 cannot be converted to int"),
        (4, "cannot find symbol: variable 없음"),
    ]


def test_a_class_without_main():
    error = rejection_of("Solution.java", "class Solution { int solution(int n) { return n; } }")
    assert "no main function" in error.faults[0].message


def test_files_behind_var_and_a_chain_of_calls():
    text = """
        import java.io.*;
        import java.util.*;
        public @Deprecated class Sea {
            public static void main(@Deprecated String[] args) throws IOException {
                var file = new File("in");
                Scanner unused = new Scanner(file);
                Scanner in = new Scanner(new Sea().getClass().getResourceAsStream("in"));
                System.out.println(in.nextInt() + in.nextInt());
            }
        }
    """
    assert_notes(notes_of_adder("a.java", text), (3, "Sea"), (6, "reads a file"), (7, "reads a file"))


@pytest.mark.parametrize("folder", ["23290", "code-tree"])
def test_a_package_named_after_any_folder(folder):
    text = f"""
        package {folder};
        import {folder}.Other.Fish;
        public class Sea {{ public static void main(String[] args) {{ System.out.println(42); }} }}
    """
    assert_notes(notes_of_adder("a.java", text), (1, "package"), (2, "Fish"), (3, "Sea"))
