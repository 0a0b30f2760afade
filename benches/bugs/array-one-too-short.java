class Solution {
    public int openLock(String[] deadends, String target) {
        boolean[] marked = new boolean[9999];
        for (int i = 0; i < deadends.length; i++) {
            marked[Integer.parseInt(deadends[i])] = true;
        }
        if (marked[0]) return -1;

        int goal = Integer.parseInt(target);
        int[] powers = {1000, 100, 10, 1};
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{0, 0});
        marked[0] = true;

        while (!q.isEmpty()) {
            int[] item = q.poll();
            int value = item[0];
            if (value == goal) return item[1];

            for (int p : powers) {
                int digit = (value / p) % 10;
                int base = value - digit * p;
                int[] results = {base + (digit + 1) % 10 * p, base + (digit + 9) % 10 * p};
                for (int r : results) {
                    if (!marked[r]) {
                        marked[r] = true;
                        q.add(new int[]{r, item[1] + 1});
                    }
                }
            }
        }
        return -1;
    }
}
