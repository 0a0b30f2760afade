import heapq

class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        # dijkstra, every turn costs 1
        done = set(deadends)
        heap = [("0000", 0)]

        while heap:
            node, cost = heapq.heappop(heap)
            if node in done:
                continue
            if node == target:
                return cost
            done.add(node)

            for idx in range(4):
                left, right = node[:idx], node[idx + 1:]
                for delta in (-1, 1):
                    nei = f"{left}{(int(node[idx]) + delta) % 10}{right}"
                    if nei not in done:
                        heapq.heappush(heap, (nei, cost + 1))

        return -1
