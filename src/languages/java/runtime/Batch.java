package dicegrid;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;

/** Runs a program on many inputs in one JVM. A new class loader gives each run new statics. */
public final class Batch extends ThreadGroup implements Runnable {
  private final Method main;
  private volatile int status = 0;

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
    return status;
  }

  public static void main(String[] arguments) throws Exception {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (int next; (next = System.in.read()) >= 0;) all.write(next);
    PrintStream results = System.out;
    Properties properties = System.getProperties();
    URL[] classes = {new File(properties.getProperty("java.class.path")).toURI().toURL()};
    ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();

    for (String input : all.toString("UTF-8").split("\0")) {
      ByteArrayOutputStream output = new ByteArrayOutputStream();
      ByteArrayOutputStream errors = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
      System.setOut(new PrintStream(output, true, "UTF-8"));
      System.setErr(new PrintStream(errors, true, "UTF-8"));
      System.setProperties((Properties) properties.clone());
      long started = System.nanoTime();
      try (URLClassLoader loader = new URLClassLoader(classes, platform)) {
        Class<?> program = Class.forName(arguments[0], false, loader);
        int status = new Batch(program.getMethod("main", String[].class)).finish();
        long microseconds = (System.nanoTime() - started) / 1000;
        results.print(status + " " + microseconds + " " + output.size() + " " + errors.size());
        results.print('\n');
      }
      output.writeTo(results);
      errors.writeTo(results);
      results.flush();
      if (new File(".").list().length != 0)
        break;
    }
    Runtime.getRuntime().halt(0);
  }
}
