#include <cstdio>
#include <vector>
using namespace std;

struct Shark {
  int r, c, s, d, z;
  bool alive;
};

int R, C, M;
vector<Shark> sharks;
int owner[101][101];  // 0: empty, else shark index

// 1 위, 2 아래, 3 오른쪽, 4 왼쪽
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};
int opp[5] = {0, 2, 1, 4, 3};

int catchShark(int col) {
  int got = 0;
  for (int row = 1; row <= R; row++) {
    int id = owner[row][col];
    if (id != 0) {
      got += sharks[id].z;
      sharks[id].alive = false;
      break;
    }
  }
  return got;
}

void swim(Shark &k) {
  int period = k.d <= 2 ? 2 * (R - 1) : 2 * (C - 1);
  int left = k.s % period;
  while (left > 0) {
    int nr = k.r + dr[k.d];
    int nc = k.c + dc[k.d];
    if (nr < 1 || nr > R || nc < 1 || nc > C) {
      k.d = opp[k.d];
      continue;
    }
    k.r = nr;
    k.c = nc;
    left--;
  }
}

void moveAll() {
  for (int i = 1; i <= R; i++)
    for (int j = 1; j <= C; j++) owner[i][j] = 0;

  for (int i = 1; i <= M; i++) {
    Shark &cur = sharks[i];
    if (!cur.alive) continue;
    swim(cur);
    int other = owner[cur.r][cur.c];
    if (other == 0) {
      owner[cur.r][cur.c] = i;
    } else if (sharks[other].z < cur.z) {
      sharks[other].alive = false;
      owner[cur.r][cur.c] = i;
    } else {
      cur.alive = false;
    }
  }
}

int main() {
  scanf("%d %d %d", &R, &C, &M);
  sharks.resize(M + 1);
  for (int i = 1; i <= M; i++) {
    Shark &k = sharks[i];
    scanf("%d %d %d %d %d", &k.r, &k.c, &k.s, &k.d, &k.z);
    k.alive = true;
    owner[k.r][k.c] = i;
  }
  int total = 0;
  for (int king = 1; king <= C; king++) {
    total += catchShark(king);
    moveAll();
  }
  printf("%d\n", total);
  return 0;
}
