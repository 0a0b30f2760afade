class Solution(object):
    def openLock(self, deadends, target):
        """
        :type deadends: List[str]
        :type target: str
        :rtype: int
        """
        up = dict(zip("0123456789", "1234567890"))
        down = dict(zip("0123456789", "9012345678"))
        checked = set(deadends)
        if "0000" in checked:
            return -1
        checked.add("0000")
        queue = [("0000", 0)]
        while queue:
            combo, count = queue.pop()
            if combo == target:
                return count
            for i, ch in enumerate(combo):
                for other in (up[ch], down[ch]):
                    new_combo = combo[:i] + other + combo[i + 1:]
                    if new_combo not in checked:
                        checked.add(new_combo)
                        queue.append((new_combo, count + 1))
        return -1
