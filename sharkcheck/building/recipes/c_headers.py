"""Headers that the author's compiler had and this one lacks, and those that it included implicitly."""

import re
from collections.abc import Iterator

from sharkcheck.building.languages import CPP
from sharkcheck.building.recipes.c_errors import Error
from sharkcheck.building.working_copy import Edit, WorkingCopy
from sharkcheck.i18n import _

_DECLARES = {
    "algorithm": """all_of any_of binary_search clamp copy copy_if copy_n count count_if equal fill fill_n
        find find_if for_each lexicographical_compare lower_bound make_heap max max_element min min_element
        minmax next_permutation none_of nth_element pop_heap prev_permutation push_heap remove_if replace
        reverse rotate sort stable_sort swap_ranges transform unique upper_bound""",
    "array": "array",
    "assert.h": "assert",
    "bitset": "bitset",
    "chrono": "chrono",
    "ctype.h": "isalpha isdigit isspace tolower toupper",
    "deque": "deque",
    "float.h": "DBL_MAX FLT_MAX",
    "fstream": "fstream ifstream ofstream",
    "functional": "function greater less",
    "iomanip": "setfill setprecision setw",
    "iostream": "cerr cin cout endl ios ios_base",
    "iterator": "back_inserter istream_iterator ostream_iterator",
    "limits": "numeric_limits",
    "limits.h": "CHAR_MAX INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN SHRT_MAX UINT_MAX ULLONG_MAX",
    "list": "list",
    "map": "map multimap",
    "math.h": "ceil fabs floor fmax fmin log log10 log2 pow round sqrt",
    "memory": "make_shared make_unique shared_ptr unique_ptr",
    "numeric": "accumulate gcd iota partial_sum reduce",
    "optional": "nullopt optional",
    "queue": "priority_queue queue",
    "set": "multiset set",
    "sstream": "istringstream ostringstream stringstream",
    "stack": "stack",
    "stdbool.h": "bool false true",
    "stddef.h": "NULL size_t",
    "stdexcept": "invalid_argument logic_error out_of_range runtime_error",
    "stdint.h": """INT32_MAX INT32_MIN INT64_MAX INT64_MIN int16_t int32_t int64_t int8_t uint16_t uint32_t
        uint64_t uint8_t""",
    "stdio.h": """EOF FILE ferror fprintf fscanf getchar printf putchar puts scanf setbuf sprintf stderr stdin
        stdout""",
    "stdlib.h": "abs atoi calloc exit free malloc qsort rand realloc srand system",
    "string": "getline stoi string to_string",
    "string.h": "memcmp memcpy memmove memset strcat strcmp strcpy strlen strtok",
    "time.h": "CLOCKS_PER_SEC clock clock_t time",
    "tuple": "get make_tuple tie tuple",
    "unordered_map": "unordered_map",
    "unordered_set": "unordered_set",
    "utility": "make_pair pair swap",
    "vector": "vector",
}
_HEADER_OF = {name: header for header, names in _DECLARES.items() for name in names.split()}
_NOT_FOUND = re.compile("No such file or directory|file not found")
# Microsoft's C library has these.
_C_MACROS = {"max": "-Dmax(a,b)=((a)>(b)?(a):(b))", "min": "-Dmin(a,b)=((a)<(b)?(a):(b))"}


def replace_unknown(copy: WorkingCopy, errors: list[Error]) -> list[str]:
    """Respell or drop a header that was not found. Return the flags that stand in for it."""
    missing = _not_found(copy, errors)
    return _replace(copy, *missing) if missing else []


def _not_found(copy: WorkingCopy, errors: list[Error]) -> tuple[re.Match[str], str] | None:
    """Return the directive and the header that the compiler could not find, if the copy itself names it."""
    lines = {
        error.line for error in errors if _NOT_FOUND.search(error.message) and not error.involves_library
    }
    return next((found for found in includes(copy) if copy.line_at(found[0].start()) in lines), None)


def includes(copy: WorkingCopy) -> Iterator[tuple[re.Match[str], str]]:
    for directive in copy.find(r'^[ \t]*#[ \t]*include[ \t]*(<[^>\n]*>|"[^"\n]*")'):
        yield directive, copy.text[slice(*directive.span(1))][1:-1]


def respelled(copy: WorkingCopy, directive: re.Match[str], header: str) -> list[Edit]:
    """Warn of a standard header in a spelling that only Windows finds, and return the edit that fixes it."""
    spelling = header.lower().replace("\\", "/").strip()
    if spelling == header or not (spelling in _DECLARES or re.fullmatch(r"c\w+|bits/.*|memory\.h", spelling)):
        return []
    note = _("Line {line} includes {name}. It was read as {spelling}, as a judge needs it spelled.")
    copy.warn(note, copy.line_at(directive.start()), name=header, spelling=spelling)
    return [Edit(*directive.span(1), f"<{spelling}>")]


def _replace(copy: WorkingCopy, directive: re.Match[str], header: str) -> list[str]:
    if edits := respelled(copy, directive, header):
        copy.apply(edits)
        return []
    line = copy.line_at(directive.start())
    copy.apply([Edit(*directive.span(), "")])
    if header == "bits/stdc++.h":
        copy.warn(_("Line {line} includes bits/stdc++.h, which this compiler lacks. It was supplied."), line)
        return [f"-include{_spelled(copy, name)}" for name in _DECLARES if name != "stdbool.h"]
    note_dropped(copy, line, header)
    return []


def note_dropped(copy: WorkingCopy, line: int, header: str) -> None:
    note = _(
        "Line {line} includes {name}, which a judge lacks. It was left out; remove it before you submit."
    )
    copy.warn(note, line, name=header)


def supply_missing(copy: WorkingCopy, errors: list[Error], flags: list[str]) -> list[str]:
    """Return the flags, other than `flags`, that declare the names which the errors miss."""
    added: list[str] = []
    for error in errors:
        name = _missed(error)
        use = copy.first(rf"\b{name}\b") if name in _HEADER_OF else None
        if use is None or not _is_used_as_library(copy, name) or not (remedy := _remedy(copy, name)):
            continue
        flag, note = remedy
        if flag not in (*flags, *added):
            added.append(flag)
            line = error.line or copy.line_at(use.start())
            copy.warn(note, line, name=name, header=_spelled(copy, _HEADER_OF[name]))
    return added


def without_std(copy: WorkingCopy, errors: list[Error]) -> list[tuple[int, str]]:
    """Return the lines and names of the errors that are about a name which `std` has."""
    if copy.language is not CPP:
        return []
    return [(error.line, name) for error in errors if error.line and (name := _missed(error)) in _HEADER_OF]


def _missed(error: Error) -> str:
    """Return the name that an error says is undeclared, or ""."""
    patterns = (
        r"undefined (?:reference to|symbol:?) \W?(max|min)\b",
        r"no matching function for call to '(?:std::)?(max|min|get)\b",  # only some overloads are declared
        r"std::(?:__\w+::)?(?:basic_)?(\w+).* incomplete type",
        r"(?:incomplete type|undefined template) '(?:class |struct )?std::(?:__\w+::)?(?:basic_)?(\w+)",
        r"'(\w+)' (?:was not declared|undeclared|has not been|does not name a|is not a member of 'std')",
        r"'(\w+)' in namespace 'std' does not name",
        r"(?:undeclared identifier|unknown type name|no \w+ named|no arguments to) '(\w+)'",
    )
    return next((found[1] for pattern in patterns if (found := re.search(pattern, error.message))), "")


def _is_used_as_library(copy: WorkingCopy, name: str) -> bool:
    """Return whether a name is used as the library's. An undeclared variable `count` needs no header."""
    is_plain_word = (
        name.isalpha() and name.islower() and _HEADER_OF[name] not in ("iostream", "stdio.h", "stdbool.h")
    )
    return not is_plain_word or bool(copy.first(rf"(?<![.\w]){name}\s*(?:[(<>]|::|[&*\s]\w)"))


def _remedy(copy: WorkingCopy, name: str) -> tuple[str, str] | None:
    """Return a flag that declares a name and the note about it, or None."""
    if copy.language is not CPP and name in _C_MACROS:
        note = _("Line {line} uses {name}, which only Visual Studio defines in C. It was supplied here.")
        return _C_MACROS[name], note
    header = _HEADER_OF[name]
    included = {included for _directive, included in includes(copy)}
    if included & {header, _spelled(copy, header), "bits/stdc++.h"} or (
        copy.language is not CPP and not header.endswith(".h")
    ):
        return None
    note = _("Line {line} uses {name} without #include <{header}>. It was added; a judge may need it too.")
    return f"-include{_spelled(copy, header)}", note


def _spelled(copy: WorkingCopy, header: str) -> str:
    is_from_c = copy.language is CPP and header.endswith(".h")
    return "c" + header.removesuffix(".h") if is_from_c else header
