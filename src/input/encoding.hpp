#pragma once

#include <dicegrid/read.hpp>

namespace dicegrid {

/// Drops a UTF-8 byte order mark, and turns UTF-16 with a mark into UTF-8. Other bytes pass as
/// they are.
ByteSource decoded(ByteSource raw);

}  // namespace dicegrid
