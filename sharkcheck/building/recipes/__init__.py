"""Recipes: how each family of languages is adapted and compiled.

A recipe is a module with `build(copy, installed) -> Program`. It proposes changes to the working copy,
compiles it, and raises `Rejected` if that fails. A module such as `c_files` is a part of the recipe that its
name starts with.
"""
