"""Running many versions of one program, far more cheaply than building each.

Python compiles again only the top-level statements that an edit changes. C, C++ and Java are built once, with
every edit behind a switch: see `schema`. Either way a version runs in the sandbox, within a budget that is a
few times what the original needs. These runs only guide the search, and a whole check has the last word.
"""
