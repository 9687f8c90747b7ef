import sys
input = sys.stdin.readline

n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]

di = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dj = [0, -1, -1, 0, 1, 1, 1, 0, -1]

cloud = [(n-1, 0), (n-1, 1), (n-2, 0), (n-2, 1)]

for _ in range(m):
    d, s = map(int, input().split())

    # [1] 구름 이동, 비 내리기
    v = [[False]*n for _ in range(n)]
    moved = []
    for ci, cj in cloud:
        ni = (ci + di[d]*s) % n
        nj = (cj + dj[d]*s) % n
        arr[ni][nj] += 1
        v[ni][nj] = True
        moved.append((ni, nj))

    # [2] 대각선 물복사
    for ci, cj in moved:
        cnt = 0
        for k in (2, 4, 6, 8):
            ni, nj = ci + di[k], cj + dj[k]
            if 0 <= ni < n and 0 <= nj < n and arr[ni][nj] > 0:
                cnt += 1
        arr[ci][cj] += cnt

    # [3] 새 구름
    cloud = []
    for i in range(n):
        for j in range(n):
            if arr[i][j] >= 2 and not v[i][j]:
                arr[i][j] -= 2
                cloud.append((i, j))

ans = 0
for row in arr:
    ans += sum(row)
print(ans)
