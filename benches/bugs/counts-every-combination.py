import collections


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        queue = collections.deque()
        queue.append('0000')
        visited = set()
        dead = set(deadends)
        level = 0

        # bfs
        while queue:
            n = len(queue)
            for _ in range(n):
                lock = queue.popleft()
                if lock in dead or lock in visited:
                    continue
                if lock == target:
                    return level
                visited.add(lock)
                for w in range(4):
                    num = int(lock[w])
                    queue.append(lock[:w] + str((num + 1) % 10) + lock[w + 1:])
                    queue.append(lock[:w] + str((num - 1) % 10) + lock[w + 1:])
                level += 1

        return -1
