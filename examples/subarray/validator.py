"""End with an error unless the input is legal."""

import sys

first, second = sys.stdin.read().splitlines()
xs = list(map(int, second.split()))
assert 1 <= int(first) == len(xs) <= 50, "the count must be from 1 to 50, and match the numbers"
assert all(-1000 <= x <= 1000 for x in xs), "a number is out of range"
