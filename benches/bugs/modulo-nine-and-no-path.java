class Solution {
    public int openLock(String[] deadends, String target) {
        HashSet<String> used = new HashSet<>();
        for (String d : deadends) {
            used.add(d);
        }
        if (used.contains("0000")) {
            return -1;
        }
        List<String> current = new ArrayList<>();
        current.add("0000");
        used.add("0000");
        int moves = 0;
        while (current.size() > 0) {
            List<String> next = new ArrayList<>();
            for (String s : current) {
                if (s.equals(target)) {
                    return moves;
                }
                for (int i = 0; i < 4; i++) {
                    int d = Character.getNumericValue(s.charAt(i));
                    int[] options = new int[2];
                    options[0] = (d + 1) % 10;
                    options[1] = (d - 1 + 9) % 9;
                    for (int o : options) {
                        StringBuilder sb = new StringBuilder(s);
                        sb.setCharAt(i, (char) ('0' + o));
                        if (used.add(sb.toString())) {
                            next.add(sb.toString());
                        }
                    }
                }
            }
            current = next;
            moves++;
        }
        return moves;
    }
}
