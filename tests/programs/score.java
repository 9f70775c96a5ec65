import java.util.*;

public class Main {
    static int n, m;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static class Dice {
        int top = 1, north = 2, east = 3, west = 4, south = 5, bottom = 6;

        void roll(int d) {
            int t = top;
            if (d == 0) { top = west; west = bottom; bottom = east; east = t; }
            else if (d == 1) { top = north; north = bottom; bottom = south; south = t; }
            else if (d == 2) { top = east; east = bottom; bottom = west; west = t; }
            else { top = south; south = bottom; bottom = north; north = t; }
        }
    }

    static int size(int r, int c) {
        boolean[][] visited = new boolean[n][m];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {r, c});
        visited[r][c] = true;
        int count = 1;
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            for (int i = 0; i < 4; i++) {
                int a = p[0] + dr[i], b = p[1] + dc[i];
                if (a < 0 || b < 0 || a >= n || b >= m) continue;
                if (visited[a][b] || map[a][b] != map[r][c]) continue;
                visited[a][b] = true;
                count++;
                queue.add(new int[] {a, b});
            }
        }
        return count;
    }

    public static void main(String[] args) throws Exception {
        java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.InputStreamReader(System.in));
        in.nextToken(); n = (int) in.nval;
        in.nextToken(); m = (int) in.nval;
        in.nextToken(); int k = (int) in.nval;
        map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) { in.nextToken(); row[j] = (int) in.nval; }
        Dice dice = new Dice();
        int r = 0, c = 0, d = 0, score = 0;
        for (int t = 0; t < k; t++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) d = (d + 2) % 4;
            r += dr[d]; c += dc[d];
            dice.roll(d);
            score += map[r][c] * size(r, c);
            if (dice.bottom > map[r][c]) d = (d + 1) % 4;
            else if (dice.bottom < map[r][c]) d = (d + 3) % 4;
        }
        System.out.println(score);
    }
}
