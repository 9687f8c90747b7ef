"""Coins."""

_, total = map(int, input().split())
values = list(map(int, input().split()))
fewest = [0] + [total + 1] * total
for value in values:
    for so_far in range(value, total + 1):
        fewest[so_far] = min(fewest[so_far], fewest[so_far - value] + 1)
print(fewest[total] if fewest[total] <= total else -1)
