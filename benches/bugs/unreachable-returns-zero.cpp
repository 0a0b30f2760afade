class Solution {
public:
    map<string, int> moves;
    set<string> forbidden;
    queue<string> pending;

    void tryAdd(string s, int n) {
        if (forbidden.count(s) == 0 && moves.count(s) == 0) {
            moves[s] = n;
            pending.push(s);
        }
    }

    int openLock(vector<string>& deadends, string target) {
        for (int i = 0; i < deadends.size(); i++) {
            forbidden.insert(deadends[i]);
        }
        tryAdd("0000", 0);

        while (!pending.empty()) {
            string cur = pending.front();
            pending.pop();
            for (int i = 0; i < 4; i++) {
                string copy = cur;
                int v = cur[i] - '0';
                copy[i] = "1234567890"[v];
                tryAdd(copy, moves[cur] + 1);
                copy[i] = "9012345678"[v];
                tryAdd(copy, moves[cur] + 1);
            }
        }

        return moves[target];
    }
};
