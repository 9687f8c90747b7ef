#include <stdio.h>
#include <string.h>

#define MAX 64

int N, Q, size;
int ice[MAX][MAX], tmp[MAX][MAX], chk[MAX][MAX];
int dr[4] = { -1, 1, 0, 0 };
int dc[4] = { 0, 0, -1, 1 };

int has_ice(int r, int c)
{
	return r >= 0 && r < size && c >= 0 && c < size && ice[r][c] > 0;
}

void rotate(int len)
{
	int sr, sc, i, j;
	for (sr = 0; sr < size; sr += len)
		for (sc = 0; sc < size; sc += len)
			for (i = 0; i < len; i++)
				for (j = 0; j < len; j++)
					tmp[sr + j][sc + len - 1 - i] = ice[sr + i][sc + j];
	memcpy(ice, tmp, sizeof(ice));
}

void melt(void)
{
	int r, c, d, cnt;
	for (r = 0; r < size; r++) {
		for (c = 0; c < size; c++) {
			cnt = 0;
			for (d = 0; d < 4; d++)
				if (has_ice(r + dr[d], c + dc[d])) cnt++;
			tmp[r][c] = ice[r][c];
			if (ice[r][c] > 0 && cnt < 3) tmp[r][c]--;
		}
	}
	memcpy(ice, tmp, sizeof(ice));
}

/* 덩어리 크기 */
int dfs(int r, int c)
{
	int d, ret = 1;
	chk[r][c] = 1;
	for (d = 0; d < 4; d++) {
		int nr = r + dr[d];
		int nc = c + dc[d];
		if (has_ice(nr, nc) && !chk[nr][nc]) ret += dfs(nr, nc);
	}
	return ret;
}

int main(void)
{
	int i, j, L, sum = 0, big = 0;
	scanf("%d %d", &N, &Q);
	size = 1 << N;
	for (i = 0; i < size; i++)
		for (j = 0; j < size; j++)
			scanf("%d", &ice[i][j]);

	for (i = 0; i < Q; i++) {
		scanf("%d", &L);
		rotate(1 << L);
		melt();
	}

	for (i = 0; i < size; i++) {
		for (j = 0; j < size; j++) {
			sum += ice[i][j];
			if (ice[i][j] > 0 && !chk[i][j]) {
				int area = dfs(i, j);
				if (area > big) big = area;
			}
		}
	}
	printf("%d\n%d\n", sum, big);
	return 0;
}
