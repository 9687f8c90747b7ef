"""Independent implementations of BOJ 16236."""
