class Solution
{
public:
    int openLock(vector<string>& deadends, string target)
    {
        set<string> dead;
        for (string d : deadends)
            dead.insert(d);

        set<string> checked = {"0000"};
        queue<string> locks;
        locks.push("0000");
        int turns = 0;

        while (locks.size() > 0)
        {
            for (int k = 0; k < locks.size(); k++)
            {
                string now = locks.front();
                locks.pop();
                if (dead.find(now) != dead.end())
                    continue;
                if (now == target)
                    return turns;

                for (int w = 0; w < 4; w++)
                {
                    string a = now, b = now;
                    a[w] = (now[w] == '9') ? '0' : now[w] + 1;
                    b[w] = (now[w] == '0') ? '9' : now[w] - 1;
                    if (checked.insert(a).second)
                        locks.push(a);
                    if (checked.insert(b).second)
                        locks.push(b);
                }
            }
            turns++;
        }
        return -1;
    }
};
