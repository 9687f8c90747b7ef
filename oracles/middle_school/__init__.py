"""BOJ 21609, middle school."""
