"""Independent implementations of BOJ 19237."""
