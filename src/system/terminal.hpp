// The process's own arguments and standard streams. Text is UTF-8 on every platform.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dicegrid {

enum class Stream { input, output, error };

/// Makes the streams binary, and a closed pipe a failed write. Returns the arguments after the
/// program's name.
std::vector<std::string> start_up(int argc, char** argv);

bool is_terminal(Stream stream);

/// Whether the stream is a terminal that understands colour and erasing a line.
bool understands_escapes(Stream stream);

/// Unbuffered. False on failure, with the cause in errno.
bool write_to(Stream stream, std::string_view text);

/// Nothing if the variable is unset or empty.
std::optional<std::string> environment_variable(const std::string& name);

/// Where the locale variables are silent: whether the desktop's language is Korean.
bool desktop_is_korean();

/// The key that ends typed input.
std::string_view end_of_input_key();

}  // namespace dicegrid
