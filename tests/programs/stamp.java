import java.io.*;
import java.util.*;

public class Main {
    // top, bottom, north, south, east, west
    static int[][] FROM = {{}, {5, 4, 2, 3, 0, 1}, {4, 5, 2, 3, 1, 0}, {3, 2, 0, 1, 4, 5}, {2, 3, 1, 0, 4, 5}};
    static int[] dr = {0, 0, 0, -1, 1}, dc = {0, 1, -1, 0, 0};

    static int[] roll(int[] die, int d) {
        int[] next = new int[6];
        for (int f = 0; f < 6; f++) next[f] = die[FROM[d][f]];
        return next;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        int r = Integer.parseInt(st.nextToken()), c = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        int[] die = new int[6];
        StringBuilder sb = new StringBuilder();
        st = new StringTokenizer(br.readLine());
        for (int t = 0; t < k; t++) {
            int d = Integer.parseInt(st.nextToken());
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            r = nr; c = nc;
            die = roll(die, d);
            if (map[r][c] == 0) { map[r][c] = die[1]; }
            else { die[1] = map[r][c]; map[r][c] = 0; }
            sb.append(die[0]).append("\n");
        }
        System.out.print(sb);
    }
}
