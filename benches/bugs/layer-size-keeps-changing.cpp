class Solution {
public:
    vector<string> getNext(string s) {
        vector<string> out;
        for (int i = 0; i < 4; i++) {
            char c = s[i];
            s[i] = (c == '9') ? '0' : c + 1;
            out.push_back(s);
            s[i] = (c == '0') ? '9' : c - 1;
            out.push_back(s);
            s[i] = c;
        }
        return out;
    }

    int openLock(vector<string>& deadends, string target) {
        set<string> vis(deadends.begin(), deadends.end());
        if (vis.find("0000") != vis.end()) return -1;
        queue<string> q;
        q.push("0000");
        vis.insert("0000");
        int ans = 0;
        while (!q.empty()) {
            for (int k = 0; k < q.size(); k++) {
                string cur = q.front();
                q.pop();
                if (cur == target) return ans;
                for (auto& nb : getNext(cur)) {
                    if (vis.find(nb) == vis.end()) {
                        vis.insert(nb);
                        q.push(nb);
                    }
                }
            }
            ans++;
        }
        return -1;
    }
};
