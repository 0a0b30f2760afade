class Solution {
    string plusOne(string s, int j) {
        if (s[j] == 9) s[j] = '0';
        else s[j]++;
        return s;
    }
    string minusOne(string s, int j) {
        if (s[j] == '0') s[j] = '9';
        else s[j]--;
        return s;
    }
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> deads(deadends.begin(), deadends.end());
        unordered_set<string> visited;
        queue<string> q;
        q.push("0000");
        int step = 1;
        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                string cur = q.front(); q.pop();
                if (deads.count(cur) || visited.count(cur)) continue;
                if (cur == target) return step;
                visited.insert(cur);
                for (int j = 0; j < 4; j++) {
                    q.push(plusOne(cur, j));
                    q.push(minusOne(cur, j));
                }
            }
            step++;
        }
        return -1;
    }
};
