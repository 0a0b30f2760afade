class Solution {
    class State {
        String code;
        int cost;

        State(String code, int cost) {
            this.code = code;
            this.cost = cost;
        }
    }

    public int openLock(String[] deadends, String target) {
        Set<String> skip = new HashSet<>();
        for (int i = 0; i < deadends.length; i++) skip.add(deadends[i]);

        Queue<State> states = new LinkedList<>();
        states.add(new State("0000", 0));
        while (states.size() != 0) {
            State st = states.poll();
            if (skip.contains(st.code)) continue;
            skip.add(st.code);
            if (st.code.equals(target)) return st.cost;

            // 8 possible moves
            for (int m = 0; m < 8; m++) {
                int pos = m / 2;
                int shift = (m % 2 == 0) ? 1 : 9;
                int digit = st.code.charAt(pos);
                int rolled = (digit + shift) % 10;
                String made = st.code.substring(0, pos) + rolled + st.code.substring(pos + 1);
                states.add(new State(made, st.cost + 1));
            }
        }
        return -1;
    }
}
