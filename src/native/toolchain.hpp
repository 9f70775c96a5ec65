// The compilers on this machine's PATH.
#pragma once

#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <set>

#include "workspace/toolchain.hpp"
#include "system/files.hpp"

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

  /// The file to include for a precompiled copy of the recipe's header, if there is one.
  std::optional<Path> precompiled_header(const Path& tool, const Recipe& recipe);

  std::mutex mutex_;
  std::mutex proving_;
  std::map<const SourceLanguage*, Path> proven_;
  std::set<HeaderKey> headers_wanted_;
  /// Before the futures, whose threads write in it.
  std::optional<ScratchFolder> header_folder_;
  std::map<HeaderKey, std::shared_future<std::optional<Path>>> headers_;
};

}  // namespace dicegrid
