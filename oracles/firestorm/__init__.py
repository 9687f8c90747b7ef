"""BOJ 20058, firestorm."""
