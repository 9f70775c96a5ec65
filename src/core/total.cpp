#include <fmt/format.h>

#include <dicegrid/total.hpp>

namespace dicegrid {

std::string to_string(Total total) { return fmt::format("{}", total); }

}  // namespace dicegrid
