class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> dead(deadends.begin(), deadends.end());
        if (dead.count("0000")) return -1;
        unordered_map<string, int> dist;
        queue<string> q;
        q.push("0000");
        dist["0000"] = 0;
        while (!q.empty()) {
            string s = q.front();
            q.pop();
            if (s == target) return dist[s];
            for (int i = 0; i < 4; i++) {
                int digit = s[i] - '0';
                string a = s, b = s;
                a[i] = (digit + 1) % 10 + '0';
                b[i] = (digit - 1) % 10 + '0';
                for (string t : {a, b}) {
                    if (!dead.count(t) && !dist.count(t)) {
                        dist[t] = dist[s] + 1;
                        q.push(t);
                    }
                }
            }
        }
        return -1;
    }
};
