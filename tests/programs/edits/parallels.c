int f(int x, int y, int n) {
  if (x > n) return 0;
  if (y > n) return 0;
}
