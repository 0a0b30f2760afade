class Solution {
public:
    struct Node {
        string code;
        int turns;
    };

    int openLock(vector<string>& deadends, string target) {
        vector<bool> closed(10000, false);
        for (string& d : deadends) closed[stoi(d)] = true;
        if (closed[0]) return -1;

        deque<Node> dq;
        dq.push_back({"0000", 0});
        closed[0] = true;
        int dirs[2] = {1, 9};

        while (!dq.empty()) {
            Node n = dq.front();
            dq.pop_front();
            if (n.code == target) return n.turns;
            for (int w = 0; w < 4; ++w) {
                for (int d : dirs) {
                    string tmp = n.code;
                    tmp[w] = '0' + (tmp[w] - '0' + d) % 10;
                    int id = stoi(tmp);
                    if (closed[id]) continue;
                    closed[id] = true;
                    dq.push_back({tmp, n.turns++});
                }
            }
        }
        return -1;
    }
};
