class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        if target == "0000":
            return -1

        steps = {}
        for d in deadends:
            steps[d] = -1
        steps["0000"] = 0
        states = ["0000"]
        i = 0
        while i < len(states):
            pw = states[i]
            i += 1
            for k in range(4):
                for move in [1, -1]:
                    num = int(pw[k]) + move % 10
                    new_pw = pw[:k] + str(num) + pw[k+1:]
                    if new_pw == target:
                        return steps[pw] + 1
                    if new_pw not in steps:
                        steps[new_pw] = steps[pw] + 1
                        states.append(new_pw)
        return -1
