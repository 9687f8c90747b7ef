import pytest

from tests.sharkcheck.building.trying import (
    assert_adds,
    assert_notes,
    built_from,
    notes_of_adder,
    rejection_of,
)

pytestmark = pytest.mark.needs("node")

ADD = 'const [a, b] = String(text).split(" ").map(Number); console.log(a + b);'


@pytest.mark.parametrize(
    "reading",
    [
        r"const [text] = `${require('fs').readFileSync('./dev/stdin')}`.split('\r')[0].split('\n');",
        """const path = process.platform === "linux"
             ? "/dev/stdin"
             : __dirname + "/input.txt";
           const text = require("fs").readFileSync(path, "utf8"); // readFileSync('input.txt')""",
    ],
)
def test_what_a_judge_accepts_gets_no_note(reading):
    assert notes_of_adder("a.js", f"#!/usr/bin/env node\n{reading}\n{ADD}") == ()


def test_a_windows_file_read_with_an_editors_import():
    text = f"""
        const {{ off }} = require("express");
        const quote = /"/, text = require("fs")
          .readFileSync(`${{__dirname}}/input.txt`)
          .toString().split("\\r\\n").slice(0, -1);
        {ADD}
    """
    assert_notes(notes_of_adder("a.js", text), (1, "express"), (3, "reads a file"), (4, "line end"))


def test_readline_from_a_file_in_a_module():
    text = f"""
        import fs from "fs";
        import {{ createInterface }} from "node:readline";
        for await (const text of createInterface({{ input: fs.createReadStream("input.txt") }})) {{ {ADD} }}
    """
    built = built_from("a.js", text)
    assert_adds(built)
    assert_notes(built.notes, (3, "reads a file"))
    assert built.program.warm is None


def test_a_syntax_error_is_a_compile_error():
    (fault,) = rejection_of("a.js", "let a;\nlet a;").faults
    assert (fault.line, fault.message) == (2, "SyntaxError: Identifier 'a' has already been declared")
