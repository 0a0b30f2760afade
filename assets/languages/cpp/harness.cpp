// Answers the puzzles with solution.cpp. src/check/run/channel.rs has the protocol.

#include <bits/stdc++.h>

#include <fstream>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace lockstep {

const std::string run = std::getenv("LOCKSTEP_RUN");
std::ofstream replies(run + "/replies", std::ios::app);

using Solve = void(std::vector<std::string>& deadends, std::string& target);

template <class Answer>
void send(const Answer& answer) {
  std::cout.flush();
  std::fflush(stdout);
  replies << "= " << answer << std::endl;
}

void serve(Solve* solve) {
  std::ifstream puzzles(run + "/puzzles");
  replies << "ready" << std::endl;
  for (std::string line; std::getline(puzzles, line);) {
    std::istringstream words(line);
    std::string target;
    std::vector<std::string> deadends;
    words >> target;
    for (std::string word; words >> word;) deadends.push_back(word);
    // With no spare capacity, AddressSanitizer notices a read past the last deadend.
    deadends.shrink_to_fit();
    std::fflush(stdout);
    std::cout << '\x1e' << std::flush;
    solve(deadends, target);
  }
}

// LeetCode allows deep recursion. On Windows, the linker has made the main thread's stack as large.
void serve_on_a_large_stack(Solve* solve) {
#ifdef _WIN32
  serve(solve);
#else
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 64 << 20);
  auto start = [](void* argument) -> void* {
    serve(*static_cast<Solve**>(argument));
    return nullptr;
  };
  pthread_t thread;
  if (pthread_create(&thread, &attributes, start, &solve) == 0) pthread_join(thread, nullptr);
#endif
}

}  // namespace lockstep

// A sanitizer calls these before it writes its report. That can take longer than a puzzle may, and is no timeout.
extern "C" void __asan_on_error() { lockstep::replies << "\n!" << std::endl; }
extern "C" void __ubsan_on_report() { __asan_on_error(); }

#ifdef WATCH
#include "watch.hpp"
// This uses a type from watch.hpp.
#include "record.hpp"
#endif

using namespace std;

#define main lockstep_unused_main
#include "solution.cpp"
#undef main
#undef int

int main() {
  lockstep::serve_on_a_large_stack([](auto& deadends_, auto& target_) {
    lockstep::send(
#include "entry"
        (deadends_, target_));
  });
}
