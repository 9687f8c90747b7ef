#include <stdio.h>

#define INF 987654321

int n, k;
int coin[6];
int dp[6][101]; // dp[i][j]: i번 동전까지 써서 j원을 만드는 최소 개수

int min(int a, int b) {
    return a < b ? a : b;
}

void input() {
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &coin[i]);
    }
}

void solve() {
    dp[0][0] = 0;
    for (int j = 1; j <= k; j++) {
        dp[0][j] = INF;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 0; j <= k; j++) {
            dp[i][j] = dp[i - 1][j];
            if (j >= coin[i]) {
                dp[i][j] = min(dp[i][j], dp[i][j - coin[i]] + 1);
            }
        }
    }
}

int main() {
    input();
    solve();
    if (dp[n][k] == INF) {
        printf("-1\n");
    } else {
        printf("%d\n", dp[n][k]);
    }
    return 0;
}
