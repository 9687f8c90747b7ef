"""Independent implementations of BOJ 20057."""
