class Solution {
    class Node {
        String code;
        int depth;

        Node(String code, int depth) {
            this.code = code;
            this.depth = depth;
        }
    }

    public int openLock(String[] deadends, String target) {
        Set<String> avoid = new HashSet<>();
        Collections.addAll(avoid, deadends);
        if (avoid.contains("0000")) return -1;

        LinkedList<Node> nodes = new LinkedList<>();
        nodes.addLast(new Node("0000", 0));
        avoid.add("0000");

        while (!nodes.isEmpty()) {
            Node n = nodes.removeFirst();
            for (int wheel = 0; wheel < 4; wheel++) {
                for (int way = -1; way <= 1; way += 2) {
                    char[] arr = n.code.toCharArray();
                    arr[wheel] = (char) ('0' + (arr[wheel] - '0' + way + 10) % 10);
                    String made = new String(arr);
                    if (made.equals(target)) return n.depth + 1;
                    if (!avoid.contains(made)) {
                        avoid.add(made);
                        nodes.addLast(new Node(made, n.depth + 1));
                    }
                }
            }
        }
        return -1;
    }
}
