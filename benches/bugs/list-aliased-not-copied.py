class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        used = set(deadends + ["0000"])
        layer = ["0000"]
        ans = 0
        while layer != []:
            if target in layer:
                return ans
            next_layer = []
            for combo in layer:
                wheels = [int(c) for c in combo]
                for change in [1, -1]:
                    for k in range(len(wheels)):
                        temp = wheels
                        temp[k] = (temp[k] + change) % 10
                        word = "".join(str(x) for x in temp)
                        if word not in used:
                            used.add(word)
                            next_layer.append(word)
            layer = next_layer
            ans += 1
        return -1
