import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static class Fish {
		int x, y, dir;
		boolean dead;

		Fish(int x, int y, int dir, boolean dead) {
			this.x = x;
			this.y = y;
			this.dir = dir;
			this.dead = dead;
		}
	}

	static int[] dx = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] dy = { 0, -1, -1, -1, 0, 1, 1, 1 };
	static int answer = 0;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int[][] map = new int[4][4];
		Fish[] fishes = new Fish[17];
		for (int i = 0; i < 4; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < 4; j++) {
				int no = Integer.parseInt(st.nextToken());
				int dir = Integer.parseInt(st.nextToken()) - 1;
				map[i][j] = no;
				fishes[no] = new Fish(i, j, dir, false);
			}
		}
		dfs(map, fishes, 0, 0, 0);
		System.out.println(answer);
	}

	static void dfs(int[][] oldMap, Fish[] oldFishes, int sx, int sy, int sum) {
		int[][] map = new int[4][];
		for (int i = 0; i < 4; i++) {
			map[i] = oldMap[i].clone();
		}
		Fish[] fishes = new Fish[17];
		for (int i = 1; i <= 16; i++) {
			Fish o = oldFishes[i];
			fishes[i] = new Fish(o.x, o.y, o.dir, o.dead);
		}

		// 상어가 먹는다
		int eaten = map[sx][sy];
		int sd = fishes[eaten].dir;
		fishes[eaten].dead = true;
		map[sx][sy] = 0;
		sum += eaten;
		answer = Math.max(answer, sum);

		moveFish(map, fishes, sx, sy);

		for (int k = 1; k <= 3; k++) {
			int nx = sx + dx[sd] * k;
			int ny = sy + dy[sd] * k;
			if (isIn(nx, ny) && map[nx][ny] != 0) {
				dfs(map, fishes, nx, ny, sum);
			}
		}
	}

	static void moveFish(int[][] map, Fish[] fishes, int sx, int sy) {
		for (int no = 1; no <= 16; no++) {
			Fish f = fishes[no];
			if (f.dead) continue;
			for (int t = 0; t < 8; t++) {
				int nd = (f.dir + t) % 8;
				int nx = f.x + dx[nd];
				int ny = f.y + dy[nd];
				if (!isIn(nx, ny) || (nx == sx && ny == sy)) continue;

				int target = map[nx][ny];
				if (target != 0) {
					fishes[target].x = f.x;
					fishes[target].y = f.y;
				}
				map[f.x][f.y] = target;
				map[nx][ny] = no;
				f.x = nx;
				f.y = ny;
				f.dir = nd;
				break;
			}
		}
	}

	static boolean isIn(int x, int y) {
		return x >= 0 && x < 4 && y >= 0 && y < 4;
	}
}
