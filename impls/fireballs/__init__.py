"""Independent implementations of BOJ 20056."""
