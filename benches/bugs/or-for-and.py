from queue import Queue

class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead_set = set(deadends)
        if '0000' in dead_set:
            return -1

        digits = '0123456789'
        visited = {'0000'}
        my_queue = Queue()
        my_queue.put(('0000', 0))

        while not my_queue.empty():
            current, num_turns = my_queue.get()
            if current == target:
                return num_turns
            for index in range(4):
                place = digits.index(current[index])
                for letter in (digits[place - 1], digits[(place + 1) % 10]):
                    option = current[:index] + letter + current[index + 1:]
                    if option not in visited or option not in dead_set:
                        visited.add(option)
                        my_queue.put((option, num_turns + 1))

        return -1
