class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        start = (0, 0, 0, 0)
        goal = tuple(int(c) for c in target)
        walls = set()
        for d in deadends:
            walls.add(tuple(d))

        # dijkstra, every edge costs 1
        best = {start: 0}
        heap = [(0, start)]
        while heap:
            cost, state = heapq.heappop(heap)
            if state in walls:
                continue
            if state == goal:
                return cost
            for k in range(4):
                for delta in (1, -1):
                    lst = list(state)
                    lst[k] = (lst[k] + delta) % 10
                    nb = tuple(lst)
                    if cost + 1 < best.get(nb, float("inf")):
                        best[nb] = cost + 1
                        heapq.heappush(heap, (cost + 1, nb))
        return -1
