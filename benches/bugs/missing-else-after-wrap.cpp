class Solution {
    string spinUp(string s, int i) {
        if (s[i] == '9')
            s[i] = '0';
        if (s[i] < '9')
            s[i]++;
        return s;
    }

    string spinDown(string s, int i) {
        s[i]--;
        if (s[i] < '0')
            s[i] = '9';
        return s;
    }

public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> skip(deadends.begin(), deadends.end());
        vector<string> row = {"0000"};

        for (int depth = 0; !row.empty(); depth++) {
            vector<string> nextRow;
            for (const string& s : row) {
                if (skip.count(s)) continue;
                if (s == target) return depth;
                skip.insert(s);
                for (int i = 0; i < 4; i++) {
                    nextRow.push_back(spinUp(s, i));
                    nextRow.push_back(spinDown(s, i));
                }
            }
            row = nextRow;
        }
        return -1;
    }
};
