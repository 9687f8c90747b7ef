"""Running a program within limits, and isolated where the system allows.

A cold run starts a new process for each input, as a judge does. A warm run reuses a long-lived server, which
is quicker. Either way a supervisor process starts the program and enforces the limits. Other packages need
only `runners` and `program`.
"""
