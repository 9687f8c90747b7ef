"""Independent implementations of BOJ 21609."""
