"""Ranks."""

input()
scores = list(map(int, input().split()))
order = sorted(scores, reverse=True)
for score in scores:
    print(order.index(score) + 1)
