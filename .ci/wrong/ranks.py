"""A wrong solution to examples/ranks."""

input()
scores = list(map(int, input().split()))
for score in scores:
    print(1 + sum(other >= score for other in scores))
