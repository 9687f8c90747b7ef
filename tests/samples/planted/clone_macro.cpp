#include <bits/stdc++.h>
using namespace std;

#define rep(i, n) for (int i = 0; i < (n); i++)
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
#define SZ 4
#define DIR 8
#define SMELL_TIME 2
typedef long long ll;

int M, S, sy, sx;
ll fish[5][5][DIR], nxt[5][5][DIR];
int smell[5][5]; // 냄새가 남아 있는 마지막 턴
const int fy[DIR] = {0, -1, -1, -1, 0, 1, 1, 1};
const int fx[DIR] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, -1, 0, 1};

bool oob(int y, int x) { return y < 1 || x < 1 || y > SZ || x > SZ; }

ll countAt(int y, int x) {
    ll ret = 0;
    rep(d, DIR) ret += nxt[y][x][d];
    return ret;
}

void moveFish(int t) {
    memset(nxt, 0, sizeof(nxt));
    FOR(y, 1, SZ) FOR(x, 1, SZ) rep(d, DIR) {
        if (!fish[y][x][d]) continue;
        bool moved = false;
        rep(k, DIR) {
            int nd = (d - k + DIR) % DIR;
            int ny = y + fy[nd], nx = x + fx[nd];
            if (oob(ny, nx) || smell[ny][nx] >= t) continue;
            if (ny == sy && nx == sx) continue;
            nxt[ny][nx][nd] += fish[y][x][d];
            moved = true;
            break;
        }
        if (!moved) nxt[y][x][d] += fish[y][x][d];
    }
}

void moveShark(int t) {
    ll best = -1;
    int route[3] = {0, 0, 0};
    rep(a, 4) rep(b, 4) rep(c, 4) {
        int cand[3] = {a, b, c};
        bool vis[5][5] = {};
        int y = sy, x = sx;
        ll sum = 0;
        bool ok = true;
        rep(i, 3) {
            y += dy[cand[i]];
            x += dx[cand[i]];
            if (oob(y, x)) {
                ok = false;
                break;
            }
            if (!vis[y][x]) sum += countAt(y, x);
            vis[y][x] = true;
        }
        if (ok && sum > best) {
            best = sum;
            rep(i, 3) route[i] = cand[i];
        }
    }
    rep(i, 3) {
        sy += dy[route[i]];
        sx += dx[route[i]];
        if (countAt(sy, sx) > 0) smell[sy][sx] = t + SMELL_TIME;
        rep(d, DIR) nxt[sy][sx][d] = 0;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    cin >> M >> S;
    rep(i, M) {
        int y, x, d;
        cin >> y >> x >> d;
        fish[y][x][d - 1]++;
    }
    cin >> sy >> sx;
    FOR(t, 1, S) {
        moveFish(t);
        moveShark(t);
        FOR(y, 1, SZ) FOR(x, 1, SZ) rep(d, DIR) fish[y][x][d] += nxt[y][x][d];
    }
    ll ans = 0;
    FOR(y, 1, SZ) FOR(x, 1, SZ) rep(d, DIR) ans += fish[y][x][d];
    cout << ans << '\n';
}
