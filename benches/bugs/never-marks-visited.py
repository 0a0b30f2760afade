class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        def children(lock):
            res = []
            for i in range(4):
                digit = str((int(lock[i]) + 1) % 10)
                res.append(lock[:i] + digit + lock[i+1:])
                digit = str((int(lock[i]) + 9) % 10)
                res.append(lock[:i] + digit + lock[i+1:])
            return res

        visited = set(deadends)
        q = collections.deque()
        q.append(["0000", 0])  # lock, turns
        while q:
            lock, turns = q.popleft()
            if lock in visited:
                continue
            if lock == target:
                return turns
            for child in children(lock):
                if child not in visited:
                    q.append([child, turns + 1])
        return -1
