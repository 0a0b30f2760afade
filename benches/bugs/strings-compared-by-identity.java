class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> blocked = new HashSet<>(Arrays.asList(deadends));
        Set<String> visited = new HashSet<>();
        Queue<String> queue = new LinkedList<>();
        queue.offer("0000");
        visited.add("0000");
        int level = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int k = 0; k < size; k++) {
                String lock = queue.poll();
                if (blocked.contains(lock)) continue;
                if (lock == target) return level;
                for (int i = 0; i < 4; i++) {
                    int n = lock.charAt(i) - '0';
                    String up = lock.substring(0, i) + (n + 1) % 10 + lock.substring(i + 1);
                    String down = lock.substring(0, i) + (n + 9) % 10 + lock.substring(i + 1);
                    if (visited.add(up)) queue.offer(up);
                    if (visited.add(down)) queue.offer(down);
                }
            }
            level++;
        }
        return -1;
    }
}
