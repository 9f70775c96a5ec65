#pragma once

#include <algorithm>
#include <dicegrid/dicegrid.hpp>
#include <string>
#include <string_view>

namespace dicegrid {

/// A source that never gives more than `chunk` bytes at once, as a pipe may not.
inline ByteSource in_chunks(std::string_view text, std::size_t chunk) {
  return [source = bytes_of(text), chunk](std::span<char> buffer) {
    return source(buffer.first(std::min(chunk, buffer.size())));
  };
}

/// Names the instances of a test that runs over every problem.
inline const auto problem_name = [](const auto& instance) {
  return std::string(name_of(instance.param));
};

}  // namespace dicegrid
