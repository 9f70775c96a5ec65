// All that is particular to a language, as data and pure functions. A Toolchain carries it out.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/grammar.hpp"
#include "source/instrument.hpp"
#include "source/local_files.hpp"

namespace dicegrid {

struct SourceLanguage;

/// The text of a file beside the source, by its relative name.
using FileBeside = std::function<std::optional<std::string>(const std::string& name)>;

/// How to build one copy. The build runs in a folder called "build", and each run in one beside it.
struct Recipe {
  const SourceLanguage* language;
  /// The copy of the source, among the files.
  std::string file_name;
  std::map<std::string, std::string> files;
  /// The compiler's arguments, in this order. Without `inputs` there is nothing to build.
  std::vector<std::string> flags{};
  std::vector<std::string> inputs{};
  std::vector<std::string> windows_flags{};
  /// The runtime's arguments. "{heap}" stands for the memory limit in megabytes.
  std::vector<std::string> run{};
  /// The same, to run many inputs in one process. judge/batch.hpp has the protocol.
  std::optional<std::vector<std::string>> batch{};
  bool batch_needs_fork = false;
  /// A large header that the source starts with, which is worth compiling only once.
  std::string_view shared_header{};
  /// The same for one of the inputs, whose text never changes.
  std::string shared_source{};
  std::vector<LocalFile> local_files{};
  std::vector<ReportNote> notes{};
  /// A file beside the source runs commands or removes files.
  bool has_a_hazard_beside = false;
  /// What the user must change before a judge will take it, said once it is accepted.
  std::optional<Text> tip{};
  /// Whether it is worth trying when the first recipe has failed with these messages.
  bool (*may_help)(std::string_view messages) = [](std::string_view) { return true; };
};

enum class Variant {
  /// The copy that gets the verdict.
  plain,
  /// It logs its statements and variables to standard error.
  traced,
  /// The same, and it stops at undefined behaviour, or makes it show.
  checked,
  /// Its source holds many mutants, and each input chooses one. repair/schemata.hpp has the form.
  mutants,
};

inline bool is_traced(Variant variant) {
  return variant == Variant::traced || variant == Variant::checked;
}

struct Request {
  const SyntaxTree& tree;
  std::string_view extension;
  const FileBeside& beside;
  Variant variant = Variant::plain;
  /// Only a traced copy needs it.
  const Outline* outline = nullptr;
};

struct Tool {
  enum class Runtime {
    /// The build makes "solution.exe".
    built_file,
    /// The tool runs a copy in the run's own folder, where the program may look for files. If
    /// the build prints a path, that is the real interpreter, which starts sooner than a launcher.
    interpreter,
    /// The "java" beside the compiler.
    java,
  };

  std::vector<std::string_view> names;
  Runtime runtime;
  /// How to install it.
  std::string_view winget;
  std::string_view apt;
  std::string_view macos;
  /// Tried first on Windows.
  std::string_view windows_launcher{};
  /// A variable that may name the folder it is installed in.
  std::string_view home_variable{};
};

struct SourceLanguage {
  std::string_view id;
  std::vector<std::string_view> extensions;
  Grammar grammar;
  Tool tool;
  /// The judge allows the time limit times the factor, plus the extra seconds.
  int time_factor = 1;
  int extra_seconds = 0;
  /// What the runtime needs for itself.
  std::uint64_t extra_memory_mb = 0;
  /// It prints 1. If this cannot be built and run, the fault is the machine's.
  std::string_view trivial_program;
  std::vector<Variable> (*variables)(const SyntaxTree& tree);
  /// The first that builds is judged. Every variant has the same number of them.
  std::vector<Recipe> (*recipes)(const Request& request);
  bool has_checked_build = false;
  /// Its stack traces end at the fault, where others start there.
  bool deepest_frame_is_last = false;
  /// Takes out of a message what only the copy or our flags put there.
  std::string (*in_users_terms)(std::string_view message) = nullptr;
  /// Of the compiler's warnings about this file, those that mean a fault.
  std::vector<Finding> (*warnings)(std::string_view messages, std::string_view file) = nullptr;
  /// The language that a source is really in, where people put one in the other's files.
  const SourceLanguage& (*really_in)(const SyntaxTree& tree) = nullptr;
  /// Throws Failure if these errors are of a compiler that differs from a judge's.
  void (*rule_out_compiler)(std::string_view messages) = nullptr;
};

const SourceLanguage& c_language();
const SourceLanguage& cpp_language();
const SourceLanguage& java_language();
const SourceLanguage& python_language();
const SourceLanguage& javascript_language();

/// The extension is in lower case, with its dot. Null if no language has it.
const SourceLanguage* language_for(std::string_view extension);

/// The recipe of a program that has no file beside it.
Recipe recipe_of(const SourceLanguage& language, std::string_view program);

/// The lines of a file that a compiler's message or a stack trace names, in its order.
std::vector<std::size_t> lines_named(std::string_view message, std::string_view file);

/// Puts a file beside the source into the recipe, with a note. Returns its tree, unless there is no
/// such file or the recipe has it already.
std::optional<SyntaxTree> add_file_beside(Recipe& recipe, const Request& request,
                                          const std::string& name, std::size_t line);

/// Adds what a copy needs in every language: its files redirected, and its variant's probes.
void add_common_edits(Recipe& recipe, const Request& request, const Probes& probes, Patch& patch);

/// A file of a language's runtime/ or queries/, which the build embeds.
std::string_view runtime_file(std::string_view name);

/// The same for a recorder, with its limits filled in.
std::string recorder_file(std::string_view name);

/// Its queries are the files NAME_files.scm, NAME_tags.scm and NAME_slips.scm, for each of the
/// names.
Grammar grammar_of(const TSLanguage* language, Words names, Dialect dialect,
                   decltype(Grammar::disguise) disguise = nullptr);

}  // namespace dicegrid
