#pragma once

#include <string>
#include <vector>

namespace dicegrid {

/// One command line that the Windows C runtime splits back into exactly these words.
inline std::string windows_command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) {
      line += word;
      continue;
    }
    // Backslashes are doubled only where a quotation mark follows them.
    line += '"';
    std::size_t backslashes = 0;
    for (const char character : word) {
      if (character == '"') line.append(backslashes + 1, '\\');
      backslashes = character == '\\' ? backslashes + 1 : 0;
      line += character;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

}  // namespace dicegrid
