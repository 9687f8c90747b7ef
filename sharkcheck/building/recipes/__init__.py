"""One module for each family of languages.

Each has `build(draft, installed) -> Program`, which offers the draft its changes, compiles it, and raises
`Rejected` if that cannot be done.
"""
