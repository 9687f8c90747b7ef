"""BOJ 17143, fishing king."""
