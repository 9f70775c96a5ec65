#pragma once

#include <string_view>

namespace dicegrid {

/// The release of the library, as MAJOR.MINOR.PATCH.
std::string_view version();

}  // namespace dicegrid
