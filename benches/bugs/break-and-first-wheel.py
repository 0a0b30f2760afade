class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        deadends = set(deadends)
        level = ["0000"]
        visited = set(level)
        depth = 0

        while level:
            next_level = []
            for code in level:
                if code in deadends:
                    break
                if code == target:
                    return depth
                # try every wheel both ways
                for w in range(1, 4):
                    n = int(code[w])
                    for m in ((n + 1) % 10, (n - 1) % 10):
                        new = f"{code[:w]}{m}{code[w+1:]}"
                        if new not in visited:
                            visited.add(new)
                            next_level.append(new)
            level = next_level
            depth += 1

        return -1
