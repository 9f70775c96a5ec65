// Windows speaks UTF-16; the rest of the program speaks UTF-8.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace dicegrid {

inline std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

inline std::string narrowed(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                          static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

}  // namespace dicegrid
