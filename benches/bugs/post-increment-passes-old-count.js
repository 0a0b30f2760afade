var openLock = function(deadends, target) {
  const state = new Array(10000).fill(0); // 0 = new, 1 = dead or seen
  deadends.forEach((d) => {
    state[Number(d)] = 1;
  });
  if (state[0] === 1) return -1;

  const want = Number(target);
  const line = [[0, 0]];
  state[0] = 1;

  while (line.length > 0) {
    let [num, clicks] = line.shift();
    if (num === want) return clicks;

    for (const unit of [1, 10, 100, 1000]) {
      const d = Math.floor(num / unit) % 10;
      const higher = d < 9 ? num + unit : num - 9 * unit;
      const lower = d > 0 ? num - unit : num + 9 * unit;

      for (const candidate of [higher, lower]) {
        if (state[candidate] === 0) {
          state[candidate] = 1;
          line.push([candidate, clicks++]);
        }
      }
    }
  }

  return -1;
};
