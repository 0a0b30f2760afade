class Solution {
    public int openLock(String[] deadends, String target) {
        int total = 9999;
        boolean[] dead = new boolean[total];
        int[] dist = new int[total];
        Arrays.fill(dist, -1);
        for (String s : deadends) {
            dead[Integer.parseInt(s)] = true;
        }
        if (dead[0]) return -1;

        int goal = Integer.parseInt(target);
        Deque<Integer> q = new ArrayDeque<>();
        q.addLast(0);
        dist[0] = 0;
        while (!q.isEmpty()) {
            int cur = q.removeFirst();
            if (cur == goal) return dist[cur];
            for (int p = 1; p <= 1000; p *= 10) {
                int digit = cur / p % 10;
                int base = cur - digit * p;
                int[] nexts = {base + (digit + 1) % 10 * p, base + (digit + 9) % 10 * p};
                for (int nx : nexts) {
                    if (!dead[nx] && dist[nx] == -1) {
                        dist[nx] = dist[cur] + 1;
                        q.addLast(nx);
                    }
                }
            }
        }
        return -1;
    }
}
