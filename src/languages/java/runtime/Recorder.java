package dicegrid;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** Logs a traced Java program to standard error. */
public final class Recorder {
  // dicegrid fills these two in.
  private static final int MOST_EVENTS = 0;
  private static final int FIRST_TURNS = 0;
  private static final Map<Integer, String> last = new HashMap<>();
  private static final int[] turns = new int[4096];
  // The program may point System.err at a file of its own.
  private static final java.io.PrintStream errors = System.err;
  private static int events = 0;

  private static void log(String line) {
    byte[] bytes = ("\1" + line + "\n").getBytes();
    errors.write(bytes, 0, bytes.length);
  }

  private static int event(String kind, int statement) {
    log((++events > MOST_EVENTS ? "X" : kind) + statement);
    if (events > MOST_EVENTS)
      throw new Error("the log is full");
    return statement;
  }

  public static int start(int statement) {
    return event("S", statement);
  }

  public static void end(int statement) {
    log("E" + statement);
  }

  public static boolean test(int statement, boolean outcome) {
    log((outcome ? "T" : "F") + statement);
    return outcome;
  }

  public static boolean head(int statement) {
    return ++turns[event("H", statement) % turns.length] <= FIRST_TURNS;
  }

  public static boolean leave(int statement) {
    boolean isEarly = turns[event("L", statement) % turns.length] < FIRST_TURNS;
    turns[statement % turns.length] = FIRST_TURNS;
    return isEarly;
  }

  public static int operand(int node, int value) {
    return (int) operand(node, (long) value);
  }

  public static long operand(int node, long value) {
    log("O" + node + " " + value);
    return value;
  }

  public static float operand(int node, float value) {
    return value;
  }

  public static double operand(int node, double value) {
    return value;
  }

  public static void mark(int statement, Object stream) {
    try {
      if (stream instanceof Appendable)
        ((Appendable) stream).append("\1" + statement + "\2");
    } catch (java.io.IOException closed) {
      // The program's own write has met the same error.
    }
  }

  public static void watch(int number, Object value) {
    String text = asJson(value, 0);
    if (!text.equals(last.put(number, text)))
      log("V" + number + " " + text);
  }

  private static String asJson(Object value, int depth) {
    if (value instanceof Number)
      return Long.toString(((Number) value).longValue());
    if (value instanceof Boolean)
      return value.toString();
    if (value instanceof String || value instanceof Character || value instanceof Enum) {
      return value.toString().matches("[\\p{L}\\d]{1,8}") ? "\"" + value + "\"" : "null";
    }
    if (value == null || depth == 3)
      return "null";
    if (value instanceof java.util.Collection)
      value = ((java.util.Collection<?>) value).toArray();
    java.util.StringJoiner parts = new java.util.StringJoiner(",");
    if (value.getClass().isArray()) {
      for (int at = 0; at < Math.min(7, Array.getLength(value)); at++) {
        parts.add(asJson(Array.get(value, at), depth + 1));
      }
      return "[" + parts + "]";
    }
    for (Map.Entry<?, ?> field : fieldsOf(value).entrySet()) {
      String name = value instanceof Map ? "[" + field.getKey() + "]" : "" + field.getKey();
      if (name.indexOf('"') < 0)
        parts.add("\"" + name + "\":" + asJson(field.getValue(), depth + 1));
    }
    return "{" + parts + "}";
  }

  /** Of the JDK's own classes, only maps and public fields, such as a Point's, can be read. */
  private static Map<?, ?> fieldsOf(Object value) {
    if (value instanceof Map && ((Map<?, ?>) value).size() <= 24)
      return (Map<?, ?>) value;
    Map<String, Object> fields = new HashMap<>();
    boolean isOwn = !value.getClass().getName().startsWith("java.");
    for (Field field :
        isOwn ? value.getClass().getDeclaredFields() : value.getClass().getFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic())
        continue;
      try {
        field.setAccessible(true);
        fields.put(field.getName(), field.get(value));
      } catch (ReflectiveOperationException | RuntimeException refused) {
        fields.put(field.getName(), null);
      }
    }
    return fields;
  }
}
