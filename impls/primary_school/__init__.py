"""Independent implementations of BOJ 21608."""
