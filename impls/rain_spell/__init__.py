"""Independent implementations of BOJ 21610."""
