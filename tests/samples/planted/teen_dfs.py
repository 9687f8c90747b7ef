from copy import deepcopy

DIRS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


class Fish:
    def __init__(self, num, d):
        self.num = num
        self.d = d


def in_range(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def find(sea, num):
    for r in range(4):
        for c in range(4):
            if sea[r][c] is not None and sea[r][c].num == num:
                return r, c
    return None


def move_all(sea, sr, sc):
    for num in range(1, 17):
        pos = find(sea, num)
        if pos is None:
            continue
        r, c = pos
        fish = sea[r][c]
        for _ in range(8):
            nr = r + DIRS[fish.d][0]
            nc = c + DIRS[fish.d][1]
            if in_range(nr, nc) and not (nr == sr and nc == sc):
                sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
                break
            fish.d = (fish.d + 1) % 8


def hunt(prev, sr, sc):
    sea = deepcopy(prev)
    food = sea[sr][sc]
    sea[sr][sc] = None
    move_all(sea, sr, sc)

    best = 0
    dr, dc = DIRS[food.d]
    for step in range(1, 4):
        tr, tc = sr + dr * step, sc + dc * step
        if not in_range(tr, tc):
            break
        if sea[tr][tc] is None:
            continue
        best = max(best, hunt(sea, tr, tc))
    return food.num + best


def main():
    sea = []
    for _ in range(4):
        data = list(map(int, input().split()))
        sea.append([Fish(data[2 * j], data[2 * j + 1] - 1) for j in range(4)])
    print(hunt(sea, 0, 0))


if __name__ == "__main__":
    main()
