#include <dicegrid/dicegrid.hpp>
#include <iostream>

int main() {
  const dicegrid::Case input = dicegrid::read_cases("3 3 5\n3 5 5\n3 4 5\n1 4 2\n").front();
  std::cout << dicegrid::solve(input);
  for (dicegrid::Stepper stepper(input); stepper.advance();) {
    std::cout << dicegrid::letter(*stepper.step().move);
  }
  std::cout << '\n';
}
