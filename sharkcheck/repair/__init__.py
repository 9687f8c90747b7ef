"""Finding a small change that makes a wrong program pass.

`kinds` proposes thousands of edits, `variants` runs them cheaply on a `pool` of small cases, and `search`
combines the ones that help. Nothing here decides that a repair is good: that takes a whole check, which
`checking.repairing` runs.
"""
