int f(int d) { return (d + 3) % 4; }
