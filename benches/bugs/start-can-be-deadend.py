from collections import deque

class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        seen = set(deadends)
        seen.add("0000")
        q = deque([("0000", 0)])

        while q:
            code, turns = q.popleft()
            if code == target:
                return turns
            for i in range(4):
                for d in (1, -1):
                    digit = (int(code[i]) + d) % 10
                    new_code = code[:i] + str(digit) + code[i+1:]
                    if new_code not in seen:
                        seen.add(new_code)
                        q.append((new_code, turns + 1))
        return -1
