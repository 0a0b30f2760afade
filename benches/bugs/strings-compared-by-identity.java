class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> visited = new HashSet<>(Arrays.asList(deadends));
        if (visited.contains("0000")) {
            return -1;
        }
        Queue<String> queue = new LinkedList<>();
        queue.offer("0000");
        visited.add("0000");
        int steps = 0;

        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int i = 0; i < size; i++) {
                String curr = queue.poll();
                if (curr == target) {
                    return steps;
                }
                for (int j = 0; j < 4; j++) {
                    int n = curr.charAt(j) - '0';
                    String up = curr.substring(0, j) + (n + 1) % 10 + curr.substring(j + 1);
                    String down = curr.substring(0, j) + (n + 9) % 10 + curr.substring(j + 1);
                    if (visited.add(up)) queue.offer(up);
                    if (visited.add(down)) queue.offer(down);
                }
            }
            steps++;
        }
        return -1;
    }
}
