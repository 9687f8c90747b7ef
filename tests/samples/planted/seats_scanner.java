import java.util.*;

public class Main
{
    static int N;
    static int[][] room;
    static Map<Integer, List<Integer>> likes = new HashMap<>();
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};
    static int[] point = {0, 1, 10, 100, 1000};

    // {좋아하는 학생 수, 빈 칸 수}
    static int[] look(int student, int r, int c)
    {
        int like = 0, empty = 0;
        for (int d = 0; d < 4; d++)
        {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 1 || nc < 1 || nr > N || nc > N) continue;
            if (room[nr][nc] == 0) empty++;
            else if (likes.get(student).contains(room[nr][nc])) like++;
        }
        return new int[] {like, empty};
    }

    static void sit(int student)
    {
        int maxLike = -1, maxEmpty = -1;
        int bestR = 0, bestC = 0;
        for (int r = 1; r <= N; r++)
        {
            for (int c = 1; c <= N; c++)
            {
                if (room[r][c] != 0) continue;
                int[] res = look(student, r, c);
                if (res[0] > maxLike || (res[0] == maxLike && res[1] > maxEmpty))
                {
                    maxLike = res[0];
                    maxEmpty = res[1];
                    bestR = r;
                    bestC = c;
                }
            }
        }
        room[bestR][bestC] = student;
    }

    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        room = new int[N + 1][N + 1];
        for (int i = 0; i < N * N; i++)
        {
            int student = sc.nextInt();
            List<Integer> list = new ArrayList<>();
            for (int j = 0; j < 4; j++) list.add(sc.nextInt());
            likes.put(student, list);
            sit(student);
        }

        Collection<Integer> counts = new ArrayList<>();
        for (int i = 1; i <= N; i++)
        {
            for (int j = 1; j <= N; j++)
            {
                counts.add(look(room[i][j], i, j)[0]);
            }
        }
        int result = 0;
        for (int cnt : counts) result += point[cnt];
        System.out.println(result);
    }
}
