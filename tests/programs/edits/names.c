int f(int n, int m) {
  return n * n;
}
