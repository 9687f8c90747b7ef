"""Independent implementations of BOJ 20058."""
