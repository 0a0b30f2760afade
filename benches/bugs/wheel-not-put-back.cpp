class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> seen;
        for (int i = 0; i < deadends.size(); i++)
            seen.insert(deadends[i]);
        if (seen.count("0000"))
            return -1;

        queue<pair<string, int>> bfs;
        bfs.push({"0000", 0});
        seen.insert("0000");
        while (bfs.size() > 0) {
            string word = bfs.front().first;
            int steps = bfs.front().second;
            bfs.pop();
            if (word == target)
                return steps;
            for (int i = 0; i < 4; i++) {
                char old = word[i];
                // forward
                word[i] = old == '9' ? '0' : old + 1;
                if (seen.insert(word).second)
                    bfs.push({word, steps + 1});
                // backward
                word[i] = old == '0' ? '9' : old - 1;
                if (seen.insert(word).second)
                    bfs.push({word, steps + 1});
            }
        }
        return -1;
    }
};
