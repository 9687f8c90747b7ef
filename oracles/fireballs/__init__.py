"""BOJ 20056, fireballs."""
