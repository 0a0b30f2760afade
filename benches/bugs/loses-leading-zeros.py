from collections import deque

class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        blocked = set(deadends)
        goal = int(target)
        steps = [-1] * 10000
        steps[0] = 0
        dq = deque([0])

        while dq:
            num = dq.popleft()
            if str(num) in blocked:
                continue
            if num == goal:
                return steps[num]

            for place in [1, 10, 100, 1000]:
                old = num // place % 10
                for new in [(old + 1) % 10, (old + 9) % 10]:
                    other = num + (new - old) * place
                    if steps[other] == -1:
                        steps[other] = steps[num] + 1
                        dq.append(other)

        return -1
