#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "render/layout.hpp"

namespace dicegrid {

std::string general_help(const std::vector<Subcommand>& commands, const Style& style);
std::string help_for(const Subcommand& command, const Style& style);
std::string all_help(const std::vector<Subcommand>& commands, const Style& style);

/// The licences of what is compiled in, which the build gathers and embeds.
std::string_view notices_file(std::string_view name);

}  // namespace dicegrid
