class Solution {
public:
    vector<string> neighbours(string code) {
        vector<string> res;
        for (int i = 0; i < code.size(); i++) {
            char orig = code[i];
            code[i] = (orig - '0' + 1) % 10 + '0';
            res.push_back(code);
            code[i] = (orig - '0' + 9) % 10 + '0';
            res.push_back(code);
        }
        return res;
    }

    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> ends(deadends.begin(), deadends.end());
        unordered_map<string, int> dist;
        queue<string> bfs;
        if (!ends.count("0000")) {
            dist["0000"] = 0;
            bfs.push("0000");
        }
        while (!bfs.empty()) {
            string top = bfs.front();
            bfs.pop();
            if (top == target) return dist[top];
            int here = dist[top];
            for (string& nb : neighbours(top)) {
                if (ends.count(nb) || dist.count(nb)) continue;
                dist[nb] = here + 1;
                bfs.push(nb);
            }
        }
        return -1;
    }
};
