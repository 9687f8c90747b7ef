"""BOJ 21608, primary school."""
