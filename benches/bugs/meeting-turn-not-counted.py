class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        closed = set(deadends)
        if "0000" in closed:
            return -1
        if target == "0000":
            return 0

        front = {"0000"}
        back = {target}
        closed |= front | back
        moves = 0

        while front and back:
            # always grow the smaller side
            if len(front) > len(back):
                front, back = back, front
            grown = set()
            for s in front:
                options = [s[:j] + str((int(s[j]) + d) % 10) + s[j+1:]
                           for j in range(4) for d in (1, 9)]
                for t in options:
                    if t in back:
                        return moves
                    if t not in closed:
                        closed.add(t)
                        grown.add(t)
            front = grown
            moves += 1

        return -1
