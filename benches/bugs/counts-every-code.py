from collections import deque

class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        if "0000" in dead:
            return -1
        q = deque(["0000"])
        seen = {"0000"}
        turns = 0
        while q:
            for _ in range(len(q)):
                cur = q.popleft()
                if cur == target:
                    return turns
                for i in range(4):
                    for d in (1, -1):
                        x = (int(cur[i]) + d) % 10
                        nxt = cur[:i] + str(x) + cur[i+1:]
                        if nxt not in seen and nxt not in dead:
                            seen.add(nxt)
                            q.append(nxt)
                turns += 1
        return -1
