"""BOJ 16236, baby shark."""
