class A {
  static int count;
  static void add() { count++; }
  static void go() {
    for (int t = 0; t < 3; t++) {
      add();
    }
  }
}
