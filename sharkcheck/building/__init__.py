"""From a source file to a program that runs.

`build` makes a working copy of the source and hands it to the recipe for its language. The recipe proposes
the changes that the file may need, compiles the copy, and returns a `Program`. Builds are cached by content.
"""
