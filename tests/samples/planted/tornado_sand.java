import java.io.*;
import java.util.*;

public class Main {
    static int n, out;
    static int[][] sand;
    // 좌, 하, 우, 상
    static int[] dy = {0, 1, 0, -1}, dx = {-1, 0, 1, 0};
    // 앞으로 몇 칸, 옆으로 몇 칸, 비율
    static int[] front = {2, 1, 1, 0, 0, 0, 0, -1, -1};
    static int[] side = {0, 1, -1, 1, -1, 2, -2, 1, -1};
    static int[] rate = {5, 10, 10, 7, 7, 2, 2, 1, 1};

    static void drop(int y, int x, int amount) {
        if (y < 0 || x < 0 || y >= n || x >= n) {
            out += amount;
            return;
        }
        sand[y][x] += amount;
    }

    static void spread(int y, int x, int d) {
        int total = sand[y][x];
        int remain = total;
        int sd = (d + 1) % 4;
        sand[y][x] = 0;
        for (int i = 0; i < 9; i++) {
            int ny = y + dy[d] * front[i] + dy[sd] * side[i];
            int nx = x + dx[d] * front[i] + dx[sd] * side[i];
            int part = total * rate[i] / 100;
            drop(ny, nx, part);
            remain -= part;
        }
        drop(y + dy[d], x + dx[d], remain);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        sand = new int[n][n];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < n; j++) {
                sand[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int y = n / 2, x = n / 2;
        int d = 0, len = 1, moved = 0, turns = 0;
        while (y != 0 || x != 0) {
            y += dy[d];
            x += dx[d];
            spread(y, x, d);
            moved++;
            if (moved == len) {
                moved = 0;
                d = (d + 1) % 4;
                turns++;
                if (turns % 2 == 0) len++;
            }
        }
        System.out.println(out);
    }
}
