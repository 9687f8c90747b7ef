"""Independent implementations of BOJ 17143."""
