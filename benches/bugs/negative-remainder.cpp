class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> vis(deadends.begin(), deadends.end());
        if (vis.count("0000")) return -1;

        queue<pair<string, int>> q;
        q.push({"0000", 0});
        vis.insert("0000");

        while (!q.empty()) {
            string s = q.front().first;
            int d = q.front().second;
            q.pop();
            if (s == target) return d;

            for (int i = 0; i < 4; i++) {
                for (int dir : {1, -1}) {
                    string t = s;
                    int digit = s[i] - '0';
                    t[i] = '0' + (digit + dir) % 10;
                    if (!vis.count(t)) {
                        vis.insert(t);
                        q.push({t, d + 1});
                    }
                }
            }
        }
        return -1;
    }
};
