class Solution:
    def getMoves(self, s):
        moves = []
        for pos, ch in enumerate(s):
            up = "0" if ch == "9" else str(int(ch) + 1)
            down = "9" if ch == "0" else str(int(ch) - 1)
            moves.append(s[:pos] + up + s[pos + 1:])
            moves.append(s[:pos] + down + s[pos + 1:])
        return moves

    def openLock(self, deadends, target):
        bad = set(deadends)
        if "0000" in bad:
            return -1

        distance = {"0000": 0}
        todo = ["0000"]
        while len(todo) > 0:
            current = todo.pop()
            for m in self.getMoves(current):
                if m in bad or m in distance:
                    continue
                distance[m] = distance[current] + 1
                todo.append(m)

        return distance.get(target, -1)
