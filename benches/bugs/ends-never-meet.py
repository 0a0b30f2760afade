class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        # search from both ends
        dead = set(deadends)
        front = {"0000"}
        back = {target}
        done = set()
        steps = 0
        while front and back:
            temp = set()
            for s in front:
                if s in dead:
                    continue
                if s == target:
                    return steps
                done.add(s)
                for t in self.spin(s):
                    if t not in done:
                        temp.add(t)
            steps += 1
            front = back
            back = temp
        return -1

    def spin(self, s):
        for i in range(4):
            for d in (-1, 1):
                yield s[:i] + str((int(s[i]) + d) % 10) + s[i + 1:]
