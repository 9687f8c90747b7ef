"""Coins, wrong on purpose."""

_, total = map(int, input().split())
count = 0
for value in sorted(map(int, input().split()), reverse=True):
    count += total // value
    total %= value
print(-1 if total else count)
