class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        self.gone = set(deadends)
        self.target = target
        if "0000" in self.gone:
            return -1
        return self.search({"0000"}, 0)

    def search(self, ring, turns):
        if not ring:
            return -1
        if self.target in ring:
            return turns
        self.gone |= ring
        outer = set()
        for c in ring:
            for i in range(4):
                x = int(c[i])
                outer.add(c[:i] + str((x + 1) % 10) + c[i+1:])
                outer.add(c[:i] + str((x - 1) % 10) + c[i+1:])
        self.search(outer - self.gone, turns + 1)
