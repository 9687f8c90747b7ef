import sys

dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]


def count_ice(grid):
    total = 0
    for row in grid:
        total += row.count('#')
    return total


def near_water(grid, r, c):
    for d in range(4):
        nr = r + dr[d]
        nc = c + dc[d]
        if nr < 0 or nr >= N or nc < 0 or nc >= M:
            continue
        if grid[nr][nc] == '.':
            return True
    return False


def one_day(grid):
    # 동시에 녹아야 하므로 복사본에 기록
    nxt = [row[:] for row in grid]
    for r in range(N):
        for c in range(M):
            if grid[r][c] == '#' and near_water(grid, r, c):
                nxt[r][c] = '.'
    return nxt


N, M = map(int, sys.stdin.readline().split())
lake = [list(sys.stdin.readline().strip()) for _ in range(N)]

day = 0
while count_ice(lake) > 0:
    lake = one_day(lake)
    day += 1
print(day)
