// A command's description, and its parsed arguments. Help and the man page come from the first.
#pragma once

#include <cstdint>
#include <dicegrid/case.hpp>
#include <dicegrid/text.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dicegrid {

struct Console;
struct Arguments;

inline constexpr int exit_done = 0;
inline constexpr int exit_not_accepted = 1;
inline constexpr int exit_failure = 2;

struct Option {
  /// The long name comes last: "-o,--output".
  std::string names;
  /// Empty for a flag.
  std::string value;
  Text help;
};

struct Subcommand {
  std::string name;
  std::string operands;
  std::size_t most_operands;
  Text summary;
  Text details;
  std::vector<Option> options;
  std::vector<std::string> examples;
  int (*run)(const Arguments&, const Console&);
};

/// Options go by their long names. A value of the wrong kind throws Failure.
struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::string> options;

  [[nodiscard]] bool has(const std::string& name) const { return options.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t lowest,
                                                    std::uint64_t highest) const;
  [[nodiscard]] std::optional<double> seconds(const std::string& name) const;
  [[nodiscard]] std::optional<ProblemId> problem() const;
  [[nodiscard]] std::uint64_t seed() const;
};

/// Throws Failure.
Arguments parse(const Subcommand& command, std::vector<std::string> words);

[[noreturn]] void refuse_value(const std::string& option, const Text& expected,
                               const std::string& found);

/// The options that every command takes.
std::vector<Option> common_options();

Subcommand solve_command();
Subcommand trace_command();
Subcommand check_command();
Subcommand gen_command();

}  // namespace dicegrid
