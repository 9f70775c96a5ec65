// The compilers on this machine's PATH.
#pragma once

#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "system/files.hpp"
#include "workspace/toolchain.hpp"

namespace dicegrid {

class NativeToolchain final : public Toolchain {
 public:
  std::unique_ptr<Program> build(const Recipe& recipe) override;

  /// Says that more builds like those so far will follow, which makes it worth compiling their
  /// large header ahead. That starts now, in the background.
  void expect_more();

 private:
  class BuiltProgram;

  /// A compiler, a header and the flags: all that a precompiled header depends on.
  using HeaderKey = std::vector<std::string>;

  /// The first on the PATH, until one has been proven.
  Path tool_for(const SourceLanguage& language);

  /// The first that can build and run a trivial program. Throws Failure if none can.
  Path proven_tool_for(const SourceLanguage& language);

  /// Asks a C or C++ compiler which of the recipe's flags it takes, each of them once. Only a build
  /// that has failed needs this. False if the tool is of another kind, or takes nothing.
  bool ask_about_flags(const Path& tool, const Recipe& recipe);

  /// The recipe's flags without those that the tool has refused, and with the newest standard it
  /// has.
  std::vector<std::string> flags_known_for(const Path& tool, const Recipe& recipe);

  /// The file to include for a precompiled copy of the recipe's header, if there is one.
  std::optional<Path> precompiled_header(const Path& tool, const Recipe& recipe);

  /// The recipe's inputs, with an object file put in `folder` in place of its shared source.
  std::vector<std::string> inputs_with_object(const Path& tool, const Recipe& recipe,
                                              const Path& folder);

  std::mutex mutex_;
  std::mutex proving_;
  std::map<const SourceLanguage*, Path> proven_;
  /// The tools that have built something.
  std::set<Path> working_;
  /// By a tool and a flag: whether it takes that.
  std::map<std::pair<Path, std::string>, bool> takes_;
  /// By a tool and a shared source: the bytes of its object file.
  std::map<std::pair<Path, std::string>, std::string> objects_;
  std::set<HeaderKey> headers_wanted_;
  /// Before the futures, whose threads write in it.
  std::optional<ScratchFolder> header_folder_;
  std::map<HeaderKey, std::shared_future<std::optional<Path>>> headers_;
};

}  // namespace dicegrid
