class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        vector<bool> blocked(10000, false);
        for (auto& s : deadends) blocked[stoi(s)] = true;
        if (blocked[0]) return -1;

        vector<int> best(10000, -1);
        best[0] = 0;
        deque<int> dq = {0};

        while (!dq.empty()) {
            int x = dq.front();
            dq.pop_front();
            for (int p = 1; p <= 1000; p *= 10) {
                int dig = x / p % 10;
                int up = (x + p) % 10000;
                int down = dig == 0 ? x + 9 * p : x - p;
                for (int y : {up, down}) {
                    if (!blocked[y] && best[y] == -1) {
                        best[y] = best[x] + 1;
                        dq.push_back(y);
                    }
                }
            }
        }
        return best[stoi(target)];
    }
};
