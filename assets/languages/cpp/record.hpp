// Reports each line that the solution runs. Its probes call these functions.

namespace lockstep {

constexpr std::size_t most_items = 10;
int calls = 0;
const int most_lines = [] {
  int limit = 0;
  std::ifstream(run + "/limit") >> limit;
  return limit;
}();
int lines_left = most_lines;
std::set<int> reached;

// A queue or a stack keeps its items in a protected member, which only a derived class can name.
template <class Adapter>
struct Opened : Adapter {
  static const auto& items(const Adapter& adapter) { return adapter.*&Opened::c; }
};

void print_quoted(std::string_view text, char quote) {
  replies << quote;
  for (unsigned char c : text.substr(0, 60)) {
    if (c >= ' ' && c <= '~') {
      replies << c;
    } else {
      replies << "\\x" << "0123456789abcdef"[c / 16] << "0123456789abcdef"[c % 16];
    }
  }
  replies << quote;
}

template <class T>
void print(const T& value);

// Leaves out the middle of a long collection, or the end of one that cannot be read backwards.
template <class T>
void print_items(const T& items) {
  std::size_t count = std::size(items);
  std::size_t shown = count <= most_items ? count : 6;
  auto item = std::begin(items);
  replies << '{';
  for (std::size_t index = 0; index < shown; ++index, ++item) {
    replies << (index > 0 ? ", " : "");
    print(*item);
  }
  if (shown < count) {
    if constexpr (requires { items[0], std::rbegin(items), std::end(items) - 2; }) {
      replies << ", ... " << count - 8 << " more, ";
      print(items[count - 2]);
      replies << ", ";
      print(items[count - 1]);
    } else {
      replies << ", ... " << count - 6 << " more";
    }
  }
  replies << '}';
}

// C++ cannot print a collection, so this writes one as a program would. It writes nothing for an unknown type.
template <class T>
void print(const T& value) {
  auto in_braces = [](const auto& first, const auto&... others) {
    replies << '{';
    print(first);
    ((replies << ", ", print(others)), ...);
    replies << '}';
  };
  if constexpr (std::is_same_v<T, char>) {
    print_quoted({&value, 1}, '\'');
  } else if constexpr (std::is_same_v<T, bool>) {
    replies << (value ? "true" : "false");
  } else if constexpr (std::is_arithmetic_v<T>) {
    replies << +value;
  } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
    print_quoted(value, '"');
  } else if constexpr (requires { typename T::container_type; }) {
    print_items(Opened<T>::items(value));
  } else if constexpr (requires { std::begin(value), std::size(value); }) {
    print_items(value);
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    std::apply(in_braces, value);
  } else if constexpr (!std::is_aggregate_v<T> || requires { T{Any{}, Any{}, Any{}, Any{}}; }) {
    return;
  } else if constexpr (requires { T{Any{}, Any{}, Any{}}; }) {
    const auto& [a, b, c] = value;
    in_braces(a, b, c);
  } else if constexpr (requires { T{Any{}, Any{}}; }) {
    const auto& [a, b] = value;
    in_braces(a, b);
  }
}

struct NoResult {};

void report(int site, int call, const auto&... result_and_values) {
  if (reached.insert(site).second && lines_left == 0) lines_left = most_lines;
  if (lines_left == 0) return;
  --lines_left;
  replies << "> " << site << ' ' << call;
  ((replies << '\t', print(result_and_values)), ...);
  replies << std::endl;
}

void line(int site, int call, const auto&... values) { report(site, call, NoResult(), values...); }

int enter(int site, const auto&... values) {
  line(site, ++calls, values...);
  return calls;
}

bool test(int site, int call, bool outcome, const auto&... values) {
  report(site, call, outcome, values...);
  return outcome;
}

template <class T>
T&& result(int site, int call, T&& value) {
  report(site, call, value);
  return std::forward<T>(value);
}

}  // namespace lockstep
