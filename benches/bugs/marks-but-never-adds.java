class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> seen = new HashSet<>(Arrays.asList(deadends));
        if (seen.contains("0000"))
            return -1;
        Queue<String> q = new ArrayDeque<>();
        q.add("0000");
        seen.add("0000");

        for (int count = 0; !q.isEmpty(); count++) {
            for (int left = q.size(); left > 0; left--) {
                String now = q.poll();
                if (target.equals(now))
                    return count;
                for (int i = 0; i < 4; i++) {
                    char[] arr = now.toCharArray();
                    char c = arr[i];
                    arr[i] = c == '9' ? '0' : (char) (c + 1);
                    String s1 = String.valueOf(arr);
                    arr[i] = c == '0' ? '9' : (char) (c - 1);
                    String s2 = String.valueOf(arr);
                    if (!seen.contains(s1)) {
                        seen.add(s1);
                        q.add(s1);
                    }
                    if (!seen.contains(s2)) {
                        seen.add(s2);
                    }
                }
            }
        }
        return -1;
    }
}
