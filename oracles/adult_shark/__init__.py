"""BOJ 19237, adult shark."""
