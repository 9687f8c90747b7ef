"""A problem, and the few types that one is written with. Nothing here imports the rest of sharkcheck."""
