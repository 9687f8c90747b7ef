"""BOJ 21611, blizzard."""
