#include <algorithm>
#include <dicegrid/total.hpp>

namespace dicegrid {

std::string to_string(Total total) {
  std::string digits;
  do {
    digits += static_cast<char>('0' + static_cast<int>(total % 10));
    total /= 10;
  } while (total != 0);
  std::reverse(digits.begin(), digits.end());
  return digits;
}

}  // namespace dicegrid
