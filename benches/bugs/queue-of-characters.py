import collections

class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        if target == "0000":
            return 0
        explored = set(deadends)
        if "0000" in explored:
            return -1
        explored.add("0000")
        dq = collections.deque("0000")
        result = 0
        while dq:
            result += 1
            n = len(dq)
            for _ in range(n):
                node = dq.popleft()
                for j in range(4):
                    val = int(node[j])
                    plus = 0 if val == 9 else val + 1
                    minus = 9 if val == 0 else val - 1
                    for v in [plus, minus]:
                        cand = node[:j] + str(v) + node[j+1:]
                        if cand == target:
                            return result
                        if cand not in explored:
                            explored.add(cand)
                            dq.append(cand)
        return -1
