// Answers the puzzles with solution.cpp. src/judge/channel.rs has the protocol.

// What the judge has included already.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace lockstep {

std::ofstream replies("replies", std::ios::app);

template <class Solve>
int serve(Solve solve) {
  std::ifstream puzzles("puzzles");
  replies << "ready" << std::endl;
  for (std::string line; std::getline(puzzles, line);) {
    std::istringstream words(line);
    std::string target;
    std::vector<std::string> deadends;
    words >> target;
    for (std::string word; words >> word;) deadends.push_back(word);
    auto answer = solve(deadends, target);
    std::cout.flush();
    std::fflush(stdout);
    replies << "= " << answer << std::endl;
  }
  return 0;
}

}  // namespace lockstep

#ifdef WATCH
#include "watch.hpp"
#endif

using namespace std;

#define main lockstep_unused_main
#include "solution.cpp"
#undef main
#undef int

int main() {
  return lockstep::serve([](auto& deadends_, auto& target_) {
    return
#include "entry"
        (deadends_, target_);
  });
}
