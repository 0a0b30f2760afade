package lockstep;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.IntFunction;
import java.util.stream.*;

/** Reports each line that the solution runs. Its probes call these methods. */
public final class Probes {
  private static final int MOST_ITEMS = 10;
  private static final int LIMIT = readLimit();
  private static final BitSet REACHED = new BitSet();
  private static int left = LIMIT;
  private static int calls = 0;

  private Probes() {}

  private static int readLimit() {
    try {
      return Integer.parseInt(Files.readString(Harness.RUN.resolve("limit")));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static boolean isWanted(int site) {
    if (!REACHED.get(site)) {
      REACHED.set(site);
      if (left == 0) left = LIMIT;
    }
    return left > 0;
  }

  public static int enter(int site, Object... values) {
    line(site, ++calls, values);
    return calls;
  }

  public static void line(int site, int call, Object... values) {
    if (isWanted(site)) report(site, call, "", values);
  }

  public static boolean test(int site, int call, boolean outcome, Object... values) {
    if (isWanted(site)) report(site, call, String.valueOf(outcome), values);
    return outcome;
  }

  public static <T> T result(int site, int call, T value) {
    if (isWanted(site)) report(site, call, quoted(value));
    return value;
  }

  private static void report(int site, int call, String result, Object... values) {
    left--;
    String texts = Stream.of(values).map(Probes::quoted).collect(Collectors.joining("\t"));
    Harness.send("> " + site + " " + call + "\t" + result + "\t" + texts);
  }

  /** As in jshell, a string has quotes unless it is inside a collection. */
  private static String quoted(Object value) {
    String quote = value instanceof Character ? "'" : value instanceof CharSequence ? "\"" : "";
    return quote + printed(value, 3) + quote;
  }

  /** As toString or Arrays.toString would, but without the middle of a long collection. */
  private static String printed(Object value, int depth) {
    if (value instanceof CharSequence || value instanceof Character) {
      return value.toString().chars().limit(60).mapToObj(Probes::escaped).collect(Collectors.joining());
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    } else if (depth == 0) {
      return "...";
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return printed(entry.getKey(), depth) + "=" + printed(entry.getValue(), depth);
    } else if (value instanceof Map<?, ?> map) {
      return "{" + beginning(map.entrySet(), depth) + "}";
    } else if (value instanceof Set<?> set) {
      return "[" + beginning(set, depth) + "]";
    } else if (value instanceof Collection<?> items) {
      return printed(items.toArray(), depth);
    } else if (value.getClass().isArray()) {
      return "[" + bothEnds(value, depth) + "]";
    }
    return fields(value, depth);
  }

  private static String escaped(int c) {
    return c >= ' ' && c <= '~' ? Character.toString(c) : String.format("\\u%04x", c);
  }

  private static String beginning(Set<?> items, int depth) {
    int shown = items.size() <= MOST_ITEMS ? items.size() : 6;
    String text = items.stream().limit(shown).map(item -> printed(item, depth - 1)).collect(Collectors.joining(", "));
    return shown < items.size() ? text + ", ... " + (items.size() - shown) + " more" : text;
  }

  private static String bothEnds(Object array, int depth) {
    int count = Array.getLength(array);
    IntFunction<String> item = index -> printed(Array.get(array, index), depth - 1);
    int shown = count <= MOST_ITEMS ? count : 6;
    String text = IntStream.range(0, shown).mapToObj(item).collect(Collectors.joining(", "));
    if (shown == count) return text;
    return text + ", ... " + (count - 8) + " more, " + item.apply(count - 2) + ", " + item.apply(count - 1);
  }

  /** Java would print only an address. A lambda or an object of the library has nothing to show. */
  private static String fields(Object value, int depth) {
    StringJoiner text = new StringJoiner(", ", value.getClass().getSimpleName() + "[", "]").setEmptyValue("");
    for (Field field : value.getClass().getDeclaredFields()) {
      try {
        if (!value.getClass().isHidden() && !field.isSynthetic() && field.trySetAccessible()) {
          text.add(field.getName() + "=" + printed(field.get(value), depth - 1));
        }
      } catch (IllegalAccessException error) {
        return "";
      }
    }
    return text.toString();
  }
}
