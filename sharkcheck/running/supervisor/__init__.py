"""The supervisor: a small process that starts the program for each input and enforces its limits.

It stands between the checker and the program for three reasons. A child's peak memory starts at its parent's,
and the supervisor's is small. It can live inside the sandbox, so one sandbox serves a whole search. And it
notices when the checker dies, and ends the program.

It is imported on its own, as `supervisor`, by an interpreter that cannot see the rest of the project. So its
imports are relative, and few: every module that it loads delays the first run.
"""
