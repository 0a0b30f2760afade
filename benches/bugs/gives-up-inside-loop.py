class Solution(object):
    def openLock(self, deadends, target):
        """
        :type deadends: List[str]
        :type target: str
        :rtype: int
        """
        def children(state):
            for i in range(4):
                x = int(state[i])
                for y in (x + 1, x - 1):
                    yield state[:i] + str(y % 10) + state[i + 1:]

        visit = set(deadends)
        if "0000" in visit:
            return -1
        visit.add("0000")
        line = [["0000", 0]]
        while line:
            state, cost = line.pop(0)
            if state == target:
                return cost
            for child in children(state):
                if child not in visit:
                    visit.add(child)
                    line.append([child, cost + 1])
            return -1
