"""BOJ 23291, fish tanks."""
