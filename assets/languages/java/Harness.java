package lockstep;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Answers the puzzles with the classes of solution.java. src/check/run/channel.rs has the protocol. */
public final class Harness {
  static final Path RUN = Path.of(System.getenv("LOCKSTEP_RUN"));
  private static final String FILE = "solution.java";
  private static PrintWriter replies;

  private Harness() {}

  public static void main(String[] args) throws Exception {
    replies = new PrintWriter(Files.newBufferedWriter(RUN.resolve("replies"), StandardOpenOption.APPEND));
    // LeetCode allows deep recursion.
    Thread thread = new Thread(null, Harness::serve, "main", 64 << 20);
    thread.start();
    thread.join();
    System.exit(0);
  }

  private static void serve() {
    try {
      Method entry = findEntry();
      send(entry == null ? "missing" : "ready");
      for (String line : entry == null ? List.<String>of() : Files.readAllLines(RUN.resolve("puzzles"))) {
        String[] words = line.split(" ");
        String[] array = Arrays.copyOfRange(words, 1, words.length);
        Object deadends = entry.getParameterTypes()[0].isArray() ? array : new ArrayList<>(List.of(array));
        System.out.print('\u001e');
        System.out.flush();
        Object owner = Modifier.isStatic(entry.getModifiers()) ? null : make(entry.getDeclaringClass());
        send("= " + entry.invoke(owner, deadends, words[0]));
      }
    } catch (Throwable thrown) {
      Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
      error.toString().lines().limit(3).forEach(line -> send("! " + line));
      Stream.of(error.getStackTrace())
          .filter(frame -> FILE.equals(frame.getFileName()))
          .limit(3)
          .forEach(frame -> send("!     at " + frame));
    }
  }

  static void send(String line) {
    replies.println(line);
    replies.flush();
  }

  /** In any class, but one called Solution first. */
  private static Method findEntry() throws ClassNotFoundException {
    List<String> files = new ArrayList<>(List.of(new File(".").list((folder, name) -> name.endsWith(".class"))));
    files.sort(Comparator.comparing((String name) -> !name.endsWith("Solution.class")).thenComparing(name -> name));
    for (String file : files) {
      Class<?> type = Class.forName(file.replace(".class", ""), false, Harness.class.getClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().replace("_", "").equalsIgnoreCase("openlock") && method.getParameterCount() == 2) {
          // Its static fields are set now, as a part of loading, and not during the first puzzle.
          Class.forName(type.getName());
          method.setAccessible(true);
          return method;
        }
      }
    }
    return null;
  }

  /** An inner class is made from its outer one. */
  private static Object make(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(make(outer)) : constructor.newInstance();
  }

  /** Reports that an item has joined (+) or left (-) a container, at the learner's line. */
  public static <T> T note(char sign, Object container, T item) {
    if (item != null) {
      StackWalker.getInstance()
          .walk(frames -> frames.filter(frame -> FILE.equals(frame.getFileName())).findFirst())
          .map(frame -> frame.getLineNumber() + ":" + frame.getByteCodeIndex())
          .map(site -> sign + " " + System.identityHashCode(container) + " " + site + " " + atoms(item, 2))
          .ifPresent(replies::println);
    }
    return item;
  }

  /** The numbers and short strings in an item. */
  private static String atoms(Object item, int depth) {
    if (item instanceof CharSequence || item instanceof Number || item instanceof Character) {
      return item.toString().chars().limit(20).mapToObj(c -> c >= '!' && c <= '~' ? Character.toString(c) : "?")
          .collect(Collectors.joining());
    }
    Stream<?> parts = item == null || depth == 0 ? Stream.empty() : parts(item);
    String text = parts.limit(8).map(part -> atoms(part, depth - 1)).collect(Collectors.joining(" "));
    return text.isEmpty() ? "?" : text;
  }

  private static Stream<?> parts(Object item) {
    if (item.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(item)).mapToObj(index -> Array.get(item, index));
    } else if (item instanceof Map.Entry<?, ?> entry) {
      return Stream.of(entry.getKey(), entry.getValue());
    } else if (item instanceof Collection<?> items) {
      return items.stream();
    }
    return Stream.of(item.getClass().getDeclaredFields()).filter(Field::trySetAccessible).map(field -> {
      try {
        return field.get(item);
      } catch (IllegalAccessException error) {
        return null;
      }
    });
  }
}
