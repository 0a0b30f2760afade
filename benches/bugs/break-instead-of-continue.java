import java.util.*;

class Solution {
    public int openLock(String[] deadends, String target) {
        HashSet<String> deadSet = new HashSet<String>();
        for (String d : deadends) deadSet.add(d);
        if (deadSet.contains("0000")) return -1;

        HashMap<String, Integer> turnsTo = new HashMap<String, Integer>();
        ArrayDeque<String> open = new ArrayDeque<String>();
        turnsTo.put("0000", 0);
        open.add("0000");

        while (open.size() != 0) {
            String combo = open.remove();
            for (String option : getOptions(combo)) {
                if (deadSet.contains(option)) {
                    break;
                }
                if (!turnsTo.containsKey(option)) {
                    turnsTo.put(option, turnsTo.get(combo) + 1);
                    open.add(option);
                }
            }
        }
        return turnsTo.getOrDefault(target, -1);
    }

    private ArrayList<String> getOptions(String combo) {
        ArrayList<String> list = new ArrayList<String>();
        for (int i = 0; i < 4; i++) {
            StringBuilder sb = new StringBuilder(combo);
            char c = combo.charAt(i);
            sb.setCharAt(i, c == '9' ? '0' : (char) (c + 1));
            list.add(sb.toString());
            sb.setCharAt(i, c == '0' ? '9' : (char) (c - 1));
            list.add(sb.toString());
        }
        return list;
    }
}
