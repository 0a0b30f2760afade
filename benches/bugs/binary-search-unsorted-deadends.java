class Solution {
    private boolean isDeadend(String[] deadends, String code) {
        return Arrays.binarySearch(deadends, code) >= 0;
    }

    public int openLock(String[] deadends, String target) {
        Map<String, Integer> level = new HashMap<>();
        Deque<String> work = new ArrayDeque<>();
        level.put("0000", 0);
        work.offerLast("0000");

        while (!work.isEmpty()) {
            String code = work.pollFirst();
            if (isDeadend(deadends, code)) continue;
            int soFar = level.get(code);
            if (target.equals(code)) return soFar;

            for (int slot = 0; slot < 4; slot++) {
                int num = Character.getNumericValue(code.charAt(slot));
                for (int newNum : new int[] {num + 1, num - 1}) {
                    StringBuilder b = new StringBuilder(code);
                    b.setCharAt(slot, Character.forDigit(Math.floorMod(newNum, 10), 10));
                    String next = b.toString();
                    if (level.containsKey(next)) continue;
                    level.put(next, soFar + 1);
                    work.offerLast(next);
                }
            }
        }

        return -1;
    }
}
