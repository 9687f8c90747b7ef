"""Independent implementations of BOJ 21611."""
