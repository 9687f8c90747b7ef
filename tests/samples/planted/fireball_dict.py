import sys
from collections import defaultdict

dy = (-1, -1, 0, 1, 1, 1, 0, -1)
dx = (0, 1, 1, 1, 0, -1, -1, -1)


def fly(balls, n):
	first = {}  # 칸에 처음 도착한 파이어볼
	crowded = defaultdict(list)
	for y, x, m, s, d in balls:
		ny = (y + dy[d] * s) % n
		nx = (x + dx[d] * s) % n
		key = ny * n + nx
		if key in first:
			crowded[key].append((ny, nx, m, s, d))
		else:
			first[key] = (ny, nx, m, s, d)
	return first, crowded


def split(first, crowded):
	result = []
	for key, group in crowded.items():
		group.append(first.pop(key))
		sum_m, sum_s = 0, 0
		parity = set()
		for y, x, m, s, d in group:
			sum_m += m
			sum_s += s
			parity.add(d % 2)
		nm = sum_m // 5
		ns = sum_s // len(group)
		if nm == 0:  # 질량 0이면 소멸
			continue
		if len(parity) == 1:
			dirs = [0, 2, 4, 6]
		else:
			dirs = [1, 3, 5, 7]
		for nd in dirs:
			result.append((y, x, nm, ns, nd))
	result.extend(first.values())
	return result


def solution():
	read = sys.stdin.readline
	n, cnt, k = map(int, read().split())
	balls = []
	for _ in range(cnt):
		r, c, m, s, d = map(int, read().split())
		balls.append((r - 1, c - 1, m, s, d))
	for _ in range(k):
		first, crowded = fly(balls, n)
		balls = split(first, crowded)
	masses = [ball[2] for ball in balls]
	return sum(masses)


print(solution())
