# 마법사 상어와 복제
import sys
import copy

input = sys.stdin.readline

fdx = [0, -1, -1, -1, 0, 1, 1, 1]
fdy = [-1, -1, 0, 1, 1, 1, 0, -1]
# 상 좌 하 우
sdx = [-1, 0, 1, 0]
sdy = [0, -1, 0, 1]


def move_fish():
    res = [[[0] * 8 for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in range(8):
                if board[x][y][d] == 0:
                    continue
                for i in range(8):
                    nd = (d - i) % 8
                    nx, ny = x + fdx[nd], y + fdy[nd]
                    if 0 <= nx < 4 and 0 <= ny < 4 and smell[nx][ny] == 0 and (nx, ny) != (sx, sy):
                        res[nx][ny][nd] += board[x][y][d]
                        break
                else:
                    res[x][y][d] += board[x][y][d]
    return res


def dfs(x, y, path):
    global max_eat, best_path
    if len(path) == 3:
        cells = set(path)  # 같은 칸은 한 번만 센다
        eat = sum(sum(board[i][j]) for i, j in cells)
        if eat > max_eat:
            max_eat = eat
            best_path = path[:]
        return
    for d in range(4):
        nx, ny = x + sdx[d], y + sdy[d]
        if not (0 <= nx < 4 and 0 <= ny < 4):
            continue
        path.append((nx, ny))
        dfs(nx, ny, path)
        path.pop()


M, S = map(int, input().split())
board = [[[0] * 8 for _ in range(4)] for _ in range(4)]
smell = [[0] * 4 for _ in range(4)]
for _ in range(M):
    r, c, d = map(int, input().split())
    board[r - 1][c - 1][d - 1] += 1
sx, sy = map(int, input().split())
sx -= 1
sy -= 1

for _ in range(S):
    saved = copy.deepcopy(board)
    board = move_fish()

    max_eat = -1
    best_path = []
    dfs(sx, sy, [])
    for x, y in best_path:
        if sum(board[x][y]) > 0:
            board[x][y] = [0] * 8
            smell[x][y] = 3
    sx, sy = best_path[-1]

    for i in range(4):
        for j in range(4):
            if smell[i][j] > 0:
                smell[i][j] -= 1
            for k in range(8):
                board[i][j][k] += saved[i][j][k]

print(sum(sum(cell) for row in board for cell in row))
