// Reports what goes into and comes out of queues, by standing in for them under the same names.

// The whole library has been included already, so a learner's own #include does not see the macros below.

namespace lockstep {

// Not an int, so that it cannot be taken for one of emplace's arguments.
struct Line {
  explicit Line(int line) : number(line) {}
  int number;
};

// Stands for any field, to count those of a struct.
struct Any {
  template <class T>
  operator T() const;
};

// Writes the numbers and short strings in an item.
template <class T>
void describe(const T& item) {
  auto each = [](const auto&... parts) { (describe(parts), ...); };
  if constexpr (std::is_same_v<T, char>) {
    describe(std::string(1, item));
  } else if constexpr (std::is_convertible_v<T, std::string>) {
    replies << ' ';
    for (char c : std::string(item).substr(0, 20)) replies << (c >= '!' && c <= '~' ? c : '?');
  } else if constexpr (std::is_integral_v<T>) {
    replies << ' ' << +item;
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    std::apply(each, item);
  } else if constexpr (requires { item.begin(); }) {
    int count = 0;
    for (auto part = item.begin(); part != item.end() && count++ < 8; ++part) describe(*part);
  } else if constexpr (requires { T{Any{}, Any{}, Any{}}; }) {
    const auto& [a, b, c] = item;
    each(a, b, c);
  } else if constexpr (requires { T{Any{}, Any{}}; }) {
    const auto& [a, b] = item;
    each(a, b);
  } else {
    replies << " ?";
  }
}

template <class T>
const T& note(char sign, Line at, const T& item) {
  replies << sign << " 0 " << at.number;
  describe(item);
  // A crash would lose what had not been sent.
  replies << std::endl;
  return item;
}

#define HERE Line at = Line(__builtin_LINE())
#define JOINS(push, emplace)                                                \
  void push(const Item& item, HERE) { Base::push(note('+', at, item)); }    \
  void emplace(auto&& a, HERE) { push(Item(a), at); }                       \
  void emplace(auto&& a, auto&& b, HERE) { push(Item(a, b), at); }          \
  void emplace(auto&& a, auto&& b, auto&& c, HERE) { push(Item(a, b, c), at); }

// A member that its base lacks is never called, and so never compiled.
template <class Base>
struct Watched : Base {
  using Base::Base;
  using Item = typename Base::value_type;

  JOINS(push, emplace)
  JOINS(push_back, emplace_back)
  JOINS(push_front, emplace_front)

  void pop(HERE) {
    if constexpr (requires(Base base) { base.top(); }) {
      note('-', at, Base::top());
    } else {
      note('-', at, Base::front());
    }
    Base::pop();
  }
  void pop_front(HERE) {
    note('-', at, Base::front());
    Base::pop_front();
  }
  void pop_back(HERE) {
    note('-', at, Base::back());
    Base::pop_back();
  }
};

#undef JOINS
#undef HERE

}  // namespace lockstep

namespace std {
template <class T, class... Rest>
using watched_queue = lockstep::Watched<queue<T, Rest...>>;
template <class T, class... Rest>
using watched_deque = lockstep::Watched<deque<T, Rest...>>;
template <class T, class... Rest>
using watched_stack = lockstep::Watched<stack<T, Rest...>>;
template <class T, class... Rest>
using watched_priority_queue = lockstep::Watched<priority_queue<T, Rest...>>;
}  // namespace std

#define queue watched_queue
#define deque watched_deque
#define stack watched_stack
#define priority_queue watched_priority_queue
