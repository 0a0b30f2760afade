class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        const int INF = 1e9;
        vector<int> dp(10000, INF);
        vector<int> bad(10000, 0);
        for (auto s : deadends) {
            bad[stoi(s)] = 1;
        }
        if (bad[0]) return -1;
        dp[0] = 0;
        int pw[4] = {1, 10, 100, 1000};

        // dp[x] = fewest turns to get to x
        bool changed = true;
        for (int r = 0; changed && r < 20; r++) {
            changed = false;
            for (int x = 0; x < 10000; x++) {
                if (dp[x] != r) continue;
                for (int i = 0; i < 4; i++) {
                    int d = (x / pw[i]) % 10;
                    for (int nd : {(d + 1) % 10, (d + 9) % 10}) {
                        int y = x + (nd - d) * pw[i];
                        if (!bad[y] && dp[y] > r + 1) {
                            dp[y] = r + 1;
                            changed = true;
                        }
                    }
                }
            }
        }
        int res = dp[stoi(target)];
        return res == INF ? -1 : res;
    }
};
