"""BOJ 20057, tornado."""
