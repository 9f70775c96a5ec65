package dicegrid;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** Runs a program on many inputs in one JVM (judge/batch.hpp). */
public final class Batch extends ThreadGroup implements Runnable {
  private static final int MOST_FROM_A_MUTANT = 1 << 16;
  private static final Map<String, byte[]> classFiles = new HashMap<>();
  private final Method main;
  private volatile int status = 0;

  /** A new loader gives each run new statics. It shares only the choice of a mutant. */
  private static final class Loader extends ClassLoader {
    Loader() {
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
  }

  private Batch(Method main) {
    super("main");
    this.main = main;
  }

  @Override
  public void run() {
    try {
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (Throwable thrown) {
      if (!Mutants.hasExited())
        (thrown.getCause() == null ? thrown : thrown.getCause()).printStackTrace();
      status = 1;
    }
  }

  /** Like the JVM, it waits for every thread that is not a daemon. */
  private int finish() throws InterruptedException {
    new Thread(this, this, "main").start();
    Thread[] threads = new Thread[64];
    for (boolean waited = true; waited;) {
      waited = false;
      for (int at = enumerate(threads) - 1; at >= 0; at--) {
        if (threads[at].isDaemon())
          continue;
        threads[at].join();
        waited = true;
      }
    }
    return Mutants.hasExited() ? Mutants.status : status;
  }

  /** As the JVM makes it: a byte that is written alone waits for a line's end, or for a flush. */
  private static PrintStream streamTo(ByteArrayOutputStream file) throws IOException {
    return new PrintStream(new BufferedOutputStream(file), true, "UTF-8");
  }

  public static void main(String[] arguments) throws Exception {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] piece = new byte[1 << 16];
    for (int size; (size = System.in.read(piece)) >= 0;) all.write(piece, 0, size);
    PrintStream results = System.out;
    Properties properties = System.getProperties();
    boolean hasMutants = System.getenv("DICEGRID_MUTANTS") != null;

    for (String text : all.toString("UTF-8").split("\0")) {
      byte[] input = (hasMutants ? Mutants.choose(text) : text).getBytes("UTF-8");
      ByteArrayOutputStream output = new ByteArrayOutputStream();
      ByteArrayOutputStream errors = new ByteArrayOutputStream();
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
      System.setOut(streamTo(output));
      System.setErr(streamTo(errors));
      System.setProperties((Properties) properties.clone());
      long started = System.nanoTime();
      Class<?> program = new Loader().loadClass(arguments[0]);
      int status = new Batch(program.getMethod("main", String[].class)).finish();
      long microseconds = (System.nanoTime() - started) / 1000;
      int size = hasMutants ? Math.min(output.size(), MOST_FROM_A_MUTANT) : output.size();
      if (hasMutants)
        errors.reset();
      results.print(status + " " + microseconds + " " + size + " " + errors.size() + " 2\n");
      results.write(output.toByteArray(), 0, size);
      errors.writeTo(results);
      results.flush();
      if (!hasMutants && new File(".").list().length != 0)
        break;
    }
    Runtime.getRuntime().halt(0);
  }
}
