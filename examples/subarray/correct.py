"""Print the largest sum of one or more neighbouring numbers. This tries every stretch."""

n = int(input())
xs = list(map(int, input().split()))
print(max(sum(xs[start:end]) for start in range(n) for end in range(start + 1, n + 1)))
