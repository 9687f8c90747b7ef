"""BOJ 21610, rain spell."""
