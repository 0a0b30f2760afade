class Solution {
public:
    struct State {
        string wheels;
        int count;
    };

    int openLock(vector<string>& deadends, string target) {
        unordered_map<string, bool> isDead, added;
        for (auto d : deadends) isDead[d] = true;

        queue<State> Q;
        Q.push({"0000", 0});
        added["0000"] = true;

        while (!Q.empty()) {
            State st = Q.front();
            if (st.wheels == target) return st.count;
            if (isDead[st.wheels]) continue;
            Q.pop();

            for (int m = 0; m < 8; m++) {
                State nx = st;
                int pos = m / 2;
                int amount = (m % 2 == 0) ? 1 : 9;
                nx.wheels[pos] = (nx.wheels[pos] - '0' + amount) % 10 + '0';
                nx.count++;
                if (!added[nx.wheels]) {
                    added[nx.wheels] = true;
                    Q.push(nx);
                }
            }
        }
        return -1;
    }
};
