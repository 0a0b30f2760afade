class Solution:
    def getMoves(self, s):
        moves = []
        for i in range(len(s)):
            a = (int(s[i]) + 1) % 10
            b = (int(s[i]) - 1) % 10
            moves += [s[:i] + str(a) + s[i+1:], s[:i] + str(b) + s[i+1:]]
        return moves

    def openLock(self, deadends: List[str], target: str) -> int:
        begin = "0000"
        forbidden = set(deadends)
        q = deque([(begin, 0)])
        vis = {begin}
        while q:
            s, d = q.popleft()
            if s == target: return d
            for m in self.getMoves(s):
                if m in vis or m in forbidden: continue
                vis.add(m)
                q.append((m, d + 1))
        return -1
