"""Melting ice."""

n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
days = 0
while any("#" in row for row in grid):
    days += 1
    before = [row[:] for row in grid]
    for r in range(n):
        for c in range(m):
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < n and 0 <= x < m and before[y][x] == ".":
                    grid[r][c] = "."
print(days)
