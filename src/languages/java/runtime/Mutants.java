package dicegrid;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

/** Runs a batch (judge/batch.hpp) of the mutants in one copy (repair/schemata.hpp). */
public final class Mutants extends ClassLoader {
  private static final int OUT_OF_STEPS = 97;
  private static final int MOST_OUTPUT = 1 << 16;
  private static final Error STOP = new Error();
  private static final Map<String, byte[]> classFiles = new HashMap<>();
  public static final int[] variants = new int[1 << 16];
  private static long steps;
  private static int status;

  /** A new loader gives each run new statics, and shares only this class with it. */
  private Mutants() {
    super(ClassLoader.getSystemClassLoader().getParent());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals(Mutants.class.getName()))
      return Mutants.class;
    try {
      if (!classFiles.containsKey(name)) {
        String file = name.replace('.', '/') + ".class";
        classFiles.put(name, Files.readAllBytes(Paths.get("../build", file)));
      }
    } catch (IOException missing) {
      throw new ClassNotFoundException(name, missing);
    }
    return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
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

  private static void run(String mainClass, String text) {
    StringTokenizer header = new StringTokenizer(text.substring(0, text.indexOf('\n')));
    steps = Long.parseLong(header.nextToken());
    java.util.Arrays.fill(variants, 0);
    while (header.hasMoreTokens()) {
      variants[Integer.parseInt(header.nextToken())] = Integer.parseInt(header.nextToken());
    }
    System.setIn(new ByteArrayInputStream(text.substring(text.indexOf('\n') + 1).getBytes()));
    status = 0;
    try {
      Method main = new Mutants().loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (Throwable thrown) {
      if (thrown != STOP && thrown.getCause() != STOP)
        status = 1;
    }
  }

  public static void main(String[] arguments) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] piece = new byte[1 << 16];
    for (int size; (size = System.in.read(piece)) >= 0;) all.write(piece, 0, size);
    PrintStream results = System.out;
    for (String text : all.toString().split("\0")) {
      ByteArrayOutputStream output = new ByteArrayOutputStream();
      System.setOut(new PrintStream(output, true));
      System.setErr(new PrintStream(new ByteArrayOutputStream()));
      run(arguments[0], text);
      int size = Math.min(output.size(), MOST_OUTPUT);
      results.print(status + " 0 " + size + " 0\n");
      results.write(output.toByteArray(), 0, size);
      results.flush();
    }
    Runtime.getRuntime().halt(0);
  }
}
