const rotate = (lock, idx, dir) => {
  const arr = lock.split('').map(Number);
  arr[idx] = (arr[idx] + dir + 10) % 10;
  return arr.join('');
};

var openLock = function (deadends, target) {
  const dead = new Set(deadends);
  const visited = new Set(['0000']);
  let frontier = ['0000'];
  let turns = 0;

  while (frontier.length) {
    const upcoming = [];
    for (const lock of frontier) {
      if (dead.has(lock)) continue;
      if (lock === target) return turns;
      for (let i = 0; i < 4; i++) {
        [1, -1].forEach((dir) => {
          const res = rotate(lock, i, dir);
          if (!visited.has(res)) {
            visited.add(res);
            upcoming.push(res);
          }
        });
      }
    }
    turns++;
  }
  return -1;
};
