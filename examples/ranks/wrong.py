"""Ranks, wrong on purpose."""

input()
scores = list(map(int, input().split()))
order = sorted(set(scores), reverse=True)
for score in scores:
    print(order.index(score) + 1)
