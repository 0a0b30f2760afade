from collections import deque

class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        forward = dict(zip("0123456789", "1234567890"))
        backward = dict(zip("0123456789", "9012345678"))

        stop = set(deadends)
        start = "0000"
        if start in stop:
            return -1

        turns = {start: 0}
        waiting = deque([start])
        while waiting:
            cur = waiting.popleft()
            if cur == target:
                return turns[cur]
            for i in range(4):
                for table in (forward, backward):
                    nxt = cur.replace(cur[i], table[cur[i]], 1)
                    if nxt not in stop and nxt not in turns:
                        turns[nxt] = turns[cur] + 1
                        waiting.append(nxt)
        return -1
