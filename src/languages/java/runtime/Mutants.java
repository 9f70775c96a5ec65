package dicegrid;

import java.util.Arrays;
import java.util.StringTokenizer;

/** Chooses the mutant of a copy, as repair/schemata.hpp describes. */
public final class Mutants {
  private static final int OUT_OF_STEPS = 97;
  private static final int RUNNING = Integer.MIN_VALUE;
  private static final Error STOP = new Error();
  public static final int[] variants = new int[1 << 16];
  static volatile int status = RUNNING;
  private static long steps;

  /** Returns the input that follows the choice. */
  static String choose(String text) {
    StringTokenizer header = new StringTokenizer(text.substring(0, text.indexOf('\n')));
    steps = Long.parseLong(header.nextToken());
    status = RUNNING;
    Arrays.fill(variants, 0);
    while (header.hasMoreTokens()) {
      variants[Integer.parseInt(header.nextToken())] = Integer.parseInt(header.nextToken());
    }
    return text.substring(text.indexOf('\n') + 1);
  }

  static boolean hasExited() {
    return status != RUNNING;
  }

  public static void step() {
    if (--steps < 0)
      exit(OUT_OF_STEPS);
  }

  /** The copy calls this in place of System.exit. */
  public static void exit(int code) {
    status = code;
    throw STOP;
  }
}
