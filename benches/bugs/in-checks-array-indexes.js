var openLock = function(deadends, target) {
  if (deadends.includes('0000')) {
    return -1;
  }

  var steps = { '0000': 0 };
  var list = ['0000'];
  var head = 0;

  while (head < list.length) {
    var lock = list[head];
    head++;
    if (lock == target) {
      return steps[lock];
    }
    for (var w = 0; w < 4; w++) {
      for (var add = 1; add <= 9; add += 8) {
        var parts = lock.split('');
        parts[w] = (parseInt(parts[w]) + add) % 10;
        var newLock = parts.join('');
        if (newLock in deadends) {
          continue;
        }
        if (steps[newLock] === undefined) {
          steps[newLock] = steps[lock] + 1;
          list.push(newLock);
        }
      }
    }
  }
  return -1;
};
