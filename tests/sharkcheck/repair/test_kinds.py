"""Each usual slip has its fix among the proposals, written in the program's own layout."""

import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sharkcheck.repair.edit import applied, replacements_of
from sharkcheck.repair.kinds import proposals
from sharkcheck.repair.writing import Writer
from tests.programs import EXAMPLES

PYTHON = """\
dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]
def walk(x, y, depth, total, board):
    global best
    if depth == 3:
        if total > best:
            best = total
        return
    for d in range(4):
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < 4 and 0 <= ny < 4:
            if not seen[nx][ny]:
                seen[nx][ny] = True
                walk(nx, ny, depth + 1, total + board[nx][ny], board)
                seen[nx][ny] = False
            else:
                walk(nx, ny, depth + 1, total, board)
def swim(fish, sx, sy):
    moved = [[0] * 4 for _ in range(4)]
    for x, y, d in fish:
        for turn in range(4):
            nd = (d + turn) % 4
            nx, ny = x + dx[nd], y + dy[nd]
            if inside(nx, ny) and (nx, ny) != (sx, sy):
                moved[nx][ny] += fish[x, y, d]  # several may arrive
                break
    return [row[:] for row in moved]
best = -1
seen = [[False] * 4 for _ in range(4)]
walk(0, 0, 0, 0, swim({}, 0, 0))
"""
CPP = """\
#define SIZE 4
#define rep(i, n) for (int i = 0; i < (n); i++)
struct Fish { int r, c, d; };
int grid[9][9], total;
bool seen[9][9];
void go(int r, int c, int depth, int sum) {
\tif (depth >= 3) return;
\trep(i, 2) {
\t\trep(j, 2) {
\t\t\tint nr = r + i, nc = c + j;
\t\t\tif (nr >= SIZE || nc >= SIZE || grid[nr][nc] < 0) continue;
\t\t\tseen[nr][nc] = true;
\t\t\tgo(nr, nc, depth + 1, sum + grid[nr][nc]);
\t\t\tseen[nr][nc] = false;
\t\t}
\t}
}
int turned(Fish fish) { return ++fish.d; }
int main() {
\tFish school[2];
\tFish &one = school[0];
\tone.r += 2;
\tone.c += 2;
\tone.d = turned(one);
\tFish f = {1, 2, 3};
\tf.d = (f.d - 1 + 8) % 8;
\tf.d = (f.d - f.r + 8) % 8;
\tgo(f.r, f.c, 0, 0);
}
"""
JAVA = """\
class Main {
    static int[][] steps = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    static int first(int[] values) {
        int[] saved = values.clone();
        int at = -1;
        for (int i = 0; i < 4; i++) {
            if (saved[i] > 0) {
                at = i;
                break;
            }
        }
        return at;
    }
    static class Fish { int r, c; Fish(int r, int c) { this.r = r; this.c = c; } }
    public static void main(String[] args) {
        List<Integer> all = new ArrayList<>();
        Fish[] school = {new Fish(1, first(new int[4]))};
        Fish twin = new Fish(school[0].r, school[0].c);
        Fish egg = school[0];
        if (egg == null) return;
        all.add(egg.r);
    }
}
"""
PROGRAMS = {"python": PYTHON, "cpp": CPP, "java": JAVA}
SLIPS = [
    ("python", "total > best", "total >= best"),
    ("python", "best = -1", "best = 0"),
    ("python", "[ny] += fish", "[ny] = fish"),
    ("python", " and (nx, ny) != (sx, sy)", ""),
    ("python", "ny < 4:", "ny < 4 and board[nx][ny]:"),
    ("python", "y + dy[nd]", "x + dy[nd]"),
    ("python", "[-1, 0, 1, 0]\ndy = [0, -1, 0, 1]", "[-1, 1, 0, 0]\ndy = [0, 0, -1, 1]"),
    ("python", "        return\n", "        depth = 0\n        return\n"),
    ("python", "                break\n", ""),
    ("python", "                seen[nx][ny] = False\n", ""),
    ("python", "(d + turn) % 4", "d + turn"),
    ("python", "[row[:] for row in moved]", "moved"),
    ("python", "[[0] * 4 for _ in range(4)]", "[[0] * 4] * 4"),
    ("python", "    global best\n", ""),
    ("python", "            else:\n                walk(nx, ny, depth + 1, total, board)\n", ""),
    ("python", "0 <= nx < 4 and 0 <= ny < 4", "0 <= nx < 4"),
    ("python", "                seen[nx][ny] = True\n", ""),
    ("cpp", "\tone.c += 2;\n", ""),
    ("java", "        if (egg == null) return;\n", ""),
    ("cpp", "SIZE 4", "SIZE 5"),
    ("cpp", "c + j", "c + i"),
    ("cpp", "(f.r, f.c,", "(f.c, f.r,"),
    ("cpp", "- 1 + 8)", "- 1)"),
    ("cpp", "f.d - f.r + 8)", "f.d + f.r)"),
    ("cpp", "\t\t\tseen[nr][nc] = false;\n", ""),
    ("cpp", "nr >= SIZE || nc >= SIZE || grid[nr][nc] < 0", "grid[nr][nc] < 0 || nr >= SIZE || nc >= SIZE"),
    ("cpp", "(Fish fish)", "(Fish &fish)"),
    ("cpp", "Fish &one = school[0]", "Fish one = school[0]"),
    ("java", "List<Integer> all = new ArrayList", "Set<Integer> all = new HashSet"),
    ("java", "new Fish(school[0].r, school[0].c)", "school[0]"),
    ("java", "{0, -1}, {1, 0}, {0, 1}", "{0, 1}, {1, 0}, {0, -1}"),
    ("java", "values.clone()", "values"),
    ("java", "                break;\n", ""),
]


def versions(text, grammar):
    return [applied(text, replacements_of(each.edits)) for each in proposals(Writer(text, grammar))]


@pytest.mark.parametrize(("grammar", "right", "wrong"), SLIPS)
def test_a_slip_is_undone_to_the_letter(grammar, right, wrong):
    program = PROGRAMS[grammar]
    assert program.count(right) == 1
    assert program in versions(program.replace(right, wrong), grammar)


def test_every_version_of_a_python_program_differs_from_it_and_parses():
    found = versions(PYTHON, "python")
    assert len(found) > 1000
    assert PYTHON not in found
    for version in found:
        ast.parse(version)


def test_a_function_that_nothing_calls_is_left_alone():
    text = "def unused(a):\n    b = a + 1\n    return b\nprint(2)\n"
    assert {edit.line for each in proposals(Writer(text, "python")) for edit in each.edits} == {4}


@pytest.mark.parametrize(
    ("name", "grammar"),
    [("wrong.py", "python"), ("solution.c", "c"), ("solution.cpp", "cpp"), ("Main.java", "java")],
)
@settings(max_examples=8)
@given(start=st.integers(0, 1500), length=st.integers(1, 900))
def test_code_that_the_grammar_cannot_read_still_gives_edits_inside_it(name, grammar, start, length):
    whole = (EXAMPLES / "replication" / name).read_text(encoding="utf-8")[:2500]
    text = whole[:start] + whole[start + length :] + "\n"
    for proposal in proposals(Writer(text, grammar)):
        assert all(0 <= each.start <= each.end <= len(text) for each in replacements_of(proposal.edits))
