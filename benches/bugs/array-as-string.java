class Solution {
    private String turn(String code, int wheel, int dir) {
        char[] chars = code.toCharArray();
        int value = (chars[wheel] - '0' + dir + 10) % 10;
        chars[wheel] = (char) (value + '0');
        return chars.toString();
    }

    public int openLock(String[] deadends, String target) {
        Set<String> stops = new HashSet<>();
        Collections.addAll(stops, deadends);
        if (stops.contains("0000")) return -1;

        Map<String, Integer> steps = new HashMap<>();
        LinkedList<String> line = new LinkedList<>();
        steps.put("0000", 0);
        line.add("0000");

        while (!line.isEmpty()) {
            String code = line.remove();
            for (int wheel = 0; wheel < 4; wheel++) {
                for (int dir = -1; dir <= 1; dir += 2) {
                    String other = turn(code, wheel, dir);
                    if (!stops.contains(other) && !steps.containsKey(other)) {
                        steps.put(other, steps.get(code) + 1);
                        line.add(other);
                    }
                }
            }
        }
        return steps.getOrDefault(target, -1);
    }
}
