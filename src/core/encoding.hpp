#pragma once

#include <dicegrid/read.hpp>
#include <string>
#include <string_view>

namespace dicegrid {

/// Drops a UTF-8 byte order mark, and turns UTF-16 with a mark into UTF-8. Other bytes pass as
/// they are.
ByteSource decoded(ByteSource raw);
std::string decoded_text(std::string_view raw);

}  // namespace dicegrid
