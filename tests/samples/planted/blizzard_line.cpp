#include <iostream>
#include <vector>
using namespace std;

int n, m, score;
int a[50][50], idx[50][50];
vector<int> marbles;

// 달팽이: 좌 하 우 상
int sy[4] = {0, 1, 0, -1};
int sx[4] = {-1, 0, 1, 0};
// 마법: 상 하 좌 우
int my[4] = {-1, 1, 0, 0};
int mx[4] = {0, 0, -1, 1};

void unroll() {
    int y = n / 2, x = n / 2, dir = 0, len = 1, num = 0;
    while (true) {
        for (int t = 0; t < 2; t++) {
            for (int i = 0; i < len; i++) {
                y += sy[dir];
                x += sx[dir];
                if (x < 0) return;
                idx[y][x] = num++;
                if (a[y][x] != 0) marbles.push_back(a[y][x]);
            }
            dir = (dir + 1) % 4;
        }
        len++;
    }
}

void blizzard(int d, int s) {
    for (int i = 1; i <= s; i++) {
        int p = idx[n / 2 + my[d] * i][n / 2 + mx[d] * i];
        if (p < (int)marbles.size()) marbles[p] = 0;
    }
    vector<int> rest;
    for (int v : marbles)
        if (v) rest.push_back(v);
    marbles = rest;
}

vector<pair<int, int>> getGroups() {
    vector<pair<int, int>> groups;  // (개수, 번호)
    for (int v : marbles) {
        if (!groups.empty() && groups.back().second == v) groups.back().first++;
        else groups.push_back({1, v});
    }
    return groups;
}

bool explode() {
    bool boom = false;
    auto groups = getGroups();
    marbles.clear();
    for (auto &g : groups) {
        if (g.first >= 4) {
            score += g.first * g.second;
            boom = true;
        } else {
            for (int i = 0; i < g.first; i++) marbles.push_back(g.second);
        }
    }
    return boom;
}

void change() {
    vector<int> tmp;
    for (auto &g : getGroups()) {
        if ((int)tmp.size() >= n * n - 1) break;
        tmp.push_back(g.first);
        tmp.push_back(g.second);
    }
    marbles = tmp;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> a[i][j];
    unroll();
    while (m--) {
        int d, s;
        cin >> d >> s;
        blizzard(d - 1, s);
        while (explode()) {
        }
        change();
    }
    cout << score;
}
