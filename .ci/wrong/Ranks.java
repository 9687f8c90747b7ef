import java.util.Scanner;

/** A wrong solution to examples/ranks. */
class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int[] scores = new int[in.nextInt()];
        for (int i = 0; i < scores.length; i++) scores[i] = in.nextInt();
        for (int score : scores) {
            int rank = 1;
            for (int other : scores) if (other >= score) rank++;
            System.out.println(rank);
        }
    }
}
