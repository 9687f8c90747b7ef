"""Independent implementations of BOJ 23291."""
