#include <dicegrid/version.hpp>

namespace dicegrid {

std::string_view version() { return DICEGRID_VERSION; }

}  // namespace dicegrid
