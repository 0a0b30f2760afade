class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        bad = set(deadends)
        distance = {"0000": 0}
        todo = deque(["0000"])

        while len(todo) > 0:
            state = todo.popleft()
            if state == target:
                return distance[state]
            wheels = [int(c) for c in state]
            for pos in range(4):
                for change in [-1, 1]:
                    turned = wheels
                    turned[pos] = (turned[pos] + change) % 10
                    key = "".join(str(w) for w in turned)
                    if key in bad or key in distance:
                        continue
                    distance[key] = distance[state] + 1
                    todo.append(key)

        return -1
