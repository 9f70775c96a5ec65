// A compiler that is short of memory or disk fails on this header as it would on a solution's.
#include <iostream>

int main() { std::cout << "1\n"; }
