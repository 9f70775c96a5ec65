// What compilers and programs are started with, so that the user's own settings change no verdict.
#pragma once

#include <map>
#include <string>

namespace dicegrid {

using Environment = std::map<std::string, std::string>;

/// Changes to the user's own, which a compiler or the user's own command may need the rest of.
Environment tidied_environment(const std::string& temporary_folder);

/// The whole of it, for a program that dicegrid built.
Environment fixed_environment(const std::string& temporary_folder);

}  // namespace dicegrid
