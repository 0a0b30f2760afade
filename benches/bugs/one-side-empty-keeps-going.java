class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> finished = new HashSet<>(Arrays.asList(deadends));
        if (finished.contains("0000")) return -1;

        Set<String> begin = new HashSet<>();
        Set<String> end = new HashSet<>();
        begin.add("0000");
        end.add(target);
        int res = 0;

        // two-ended BFS
        while (!begin.isEmpty() || !end.isEmpty()) {
            if (begin.size() > end.size()) {
                Set<String> swap = begin;
                begin = end;
                end = swap;
            }
            for (String s : begin) {
                if (end.contains(s)) return res;
            }
            finished.addAll(begin);

            Set<String> fresh = new HashSet<>();
            for (String s : begin) {
                char[] cs = s.toCharArray();
                for (int i = 0; i < cs.length; i++) {
                    char keep = cs[i];
                    cs[i] = keep == '9' ? '0' : (char) (keep + 1);
                    fresh.add(String.valueOf(cs));
                    cs[i] = keep == '0' ? '9' : (char) (keep - 1);
                    fresh.add(String.valueOf(cs));
                    cs[i] = keep;
                }
            }
            fresh.removeIf(finished::contains);
            begin = fresh;
            res++;
        }
        return -1;
    }
}
