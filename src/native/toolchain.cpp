#include "native/toolchain.hpp"

#include <algorithm>
#include <utility>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "native/program.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

// A slow laptop needs about 15 s for bits/stdc++.h.
constexpr Limits build_limits{Seconds(45), 4096 * mebibyte, 16 * mebibyte};

Text how_to_install(const Tool& tool) {
  return to_text("\n  Windows:        winget install " + std::string(tool.winget) +
                 "\n  Debian, Ubuntu: sudo apt install " + std::string(tool.apt) +
                 "\n  macOS:          " + std::string(tool.macos));
}

std::vector<Path> candidates_for(const Tool& tool) {
  std::vector<std::string_view> names = tool.names;
  if (on_windows && !tool.windows_launcher.empty()) {
    names.insert(names.begin(), tool.windows_launcher);
  }
  std::vector<Path> paths;
  std::set<Path> seen;
  for (const std::string_view name : names) {
    for (const Path& path : find_programs(name)) {
      std::error_code error;
      const Path real = fs::canonical(path, error);
      if (seen.insert(error ? path : real).second) paths.push_back(path);
    }
  }
  if (!paths.empty()) return paths;
  throw Failure(say({"{0} was not found on the PATH. Install it, then open a new terminal:",
                     "PATH에서 {0} 프로그램을 찾지 못했습니다. 설치한 뒤 터미널을 새로 여세요:"},
                    names.front()) +
                how_to_install(tool));
}

[[noreturn]] void refuse_broken(const Tool& tool, const Path& path, const Outcome& outcome) {
  Text text = say(
      {"{0} cannot build and run even a trivial program, so the fault is not in yours.",
       "{0} 프로그램이 아주 간단한 코드도 빌드하거나 실행하지 못합니다. 내 풀이의 문제가 아닙니다."},
      printable(path));
  std::string_view said = trimmed(outcome.errors.empty() ? outcome.output : outcome.errors);
  for (int count = 0; count < 3 && !said.empty(); ++count) {
    text = text + to_text("\n  " + escape_for_terminal(trimmed(take_line(said)).substr(0, 300)));
  }
  const bool is_ascii =
      std::ranges::all_of(to_utf8(path), [](unsigned char byte) { return byte < 0x80; });
  if (!is_ascii) {
    text =
        text +
        say({"\nIts path is not all ASCII, which MinGW cannot take. Move it to a folder such as C:\\mingw64.",
             "\n경로에 한글이 있으면 MinGW가 동작하지 않습니다. C:\\mingw64 같은 영문 폴더로 옮기세요."});
  }
  throw Failure(text +
                say({"\nCheck the free disk space and \"ulimit -a\", or install it again:",
                     "\n디스크 여유 공간과 \"ulimit -a\"를 확인하거나, 다시 설치하세요:"}) +
                how_to_install(tool));
}

/// Every path is relative, since MinGW cannot open one that has a Hangul user's name in it.
Outcome compile(std::vector<std::string> words, const Path& folder) {
  Outcome outcome = run({std::move(words), {}, folder, clean_environment(".")}, "", build_limits,
                        folder.parent_path());
  outcome.errors = replaced(std::move(outcome.errors), to_utf8(folder / ""), "");
  return outcome;
}

/// The first java on the PATH is often an older one, which cannot load this javac's classes.
Path java_beside(const Path& javac) {
  std::error_code ignored;
  for (const Path& each : {fs::canonical(javac, ignored), javac}) {
    Path java = each.parent_path() / (on_windows ? "java.exe" : "java");
    if (is_executable(java)) return java;
  }
  const std::vector<Path> others = find_programs("java");
  return others.empty() ? javac.parent_path() / "java" : others[0];
}

}  // namespace

class NativeToolchain::BuiltProgram final : public NativeProgram {
 public:
  BuiltProgram(NativeToolchain& toolchain, Recipe recipe)
      : toolchain_(toolchain), recipe_(std::move(recipe)) {}

  void start(const Path& tool) {
    built_ = std::async(std::launch::async, [this, tool] { return build_or_blame(tool); });
  }

  const Outcome& built() override { return built_.get(); }

  void rule_out_machine(const Run& run, const Limits& limits) override {
    NativeProgram::rule_out_machine(run, limits);
    const Outcome& failed = run.outcome;
    // A stack trace in the user's file, or a signal, shows that the program did start.
    const bool has_started =
        failed.succeeded() || !lines_named(failed.errors, recipe_.file_name).empty() ||
        (recipe_.language->tool.runtime == Tool::Runtime::built_file && failed.errors.empty());
    if (!has_started && toolchain_.proven_tool_for(*recipe_.language) != tool_) {
      refuse_broken(recipe_.language->tool, tool_, failed);
    }
  }

  Outcome build_with(const Path& tool) {
    tool_ = tool;
    const Path folder = scratch() / "build";
    write_files(folder, recipe_.files);
    std::vector<std::string> words{to_utf8(tool)};
    const auto add = [&](const std::vector<std::string>& more) {
      words.insert(words.end(), more.begin(), more.end());
    };
    add(recipe_.flags);
    if (const std::optional<Path> header = toolchain_.precompiled_header(tool, recipe_)) {
      add({"-include", to_utf8(header->lexically_relative(folder))});
    }
    add(recipe_.inputs);
    if (on_windows) add(recipe_.windows_flags);

    Outcome outcome = recipe_.inputs.empty() ? Outcome{} : compile(words, folder);
    if (outcome.succeeded()) {
      set_launch(launch_for(outcome));
    } else if (outcome.errors.empty()) {
      outcome.errors = outcome.output;
    }
    return outcome;
  }

 private:
  Outcome build_or_blame(const Path& tool) {
    Outcome outcome = build_with(tool);
    if (outcome.succeeded()) return outcome;
    blame_machine_if_short(outcome, scratch());
    const Path proven = toolchain_.proven_tool_for(*recipe_.language);
    return proven == tool ? outcome : build_with(proven);
  }

  Launch launch_for(const Outcome& build) {
    const SourceLanguage& language = *recipe_.language;
    Launch launch{.local_files = recipe_.local_files, .extra_memory_mb = language.extra_memory_mb};
    Path runtime = scratch() / "build" / "solution.exe";
    if (language.tool.runtime == Tool::Runtime::java) runtime = java_beside(tool_);
    if (language.tool.runtime == Tool::Runtime::interpreter) {
      launch.files = recipe_.files;
      if (const Path real = to_path(trimmed(build.output)); is_executable(real)) {
        const std::scoped_lock lock(toolchain_.mutex_);
        toolchain_.proven_[&language] = tool_ = real;
      }
      runtime = tool_;
    }
    launch.command.words = recipe_.run;
    launch.command.words.insert(launch.command.words.begin(), to_utf8(runtime));
    launch.batch_words = recipe_.batch;
    if (!recipe_.batch.empty()) {
      launch.batch_words.insert(launch.batch_words.begin(), to_utf8(runtime));
    }
    return launch;
  }

  NativeToolchain& toolchain_;
  Recipe recipe_;
  Path tool_;
  /// Last, so that its thread ends before what it uses is destroyed.
  std::shared_future<Outcome> built_;
};

std::unique_ptr<Program> NativeToolchain::build(const Recipe& recipe) {
  auto program = std::make_unique<BuiltProgram>(*this, recipe);
  program->start(tool_for(*recipe.language));
  return program;
}

Path NativeToolchain::tool_for(const SourceLanguage& language) {
  const std::scoped_lock lock(mutex_);
  const auto proven = proven_.find(&language);
  return proven != proven_.end() ? proven->second : candidates_for(language.tool).front();
}

Path NativeToolchain::proven_tool_for(const SourceLanguage& language) {
  const std::scoped_lock one_at_a_time(proving_);
  if (const std::scoped_lock lock(mutex_); proven_.contains(&language)) return proven_[&language];
  const std::vector<Path> candidates = candidates_for(language.tool);
  std::optional<Outcome> first_failure;
  for (const Path& tool : candidates) {
    BuiltProgram trivial(*this, trivial_recipe(language));
    Outcome outcome = trivial.build_with(tool);
    const Limits limits{build_limits.time, 1024 * mebibyte, mebibyte};
    if (outcome.succeeded()) outcome = trivial.run_all({""}, {limits, true}).at(0);
    const std::scoped_lock lock(mutex_);
    if (outcome.succeeded() && trimmed(outcome.output) == "1") {
      return proven_.try_emplace(&language, tool).first->second;
    }
    proven_.erase(&language);
    if (!first_failure) first_failure = outcome;
  }
  refuse_broken(language.tool, candidates.front(), *first_failure);
}

std::optional<Path> NativeToolchain::precompiled_header(const Path& tool, const Recipe& recipe) {
  if (recipe.shared_header.empty()) return std::nullopt;
  HeaderKey key{std::string(recipe.shared_header), to_utf8(tool)};
  key.insert(key.end(), recipe.flags.begin(), recipe.flags.end());
  std::unique_lock lock(mutex_);
  headers_wanted_.insert(key);
  if (!headers_.contains(key)) return std::nullopt;
  const std::shared_future<std::optional<Path>> header = headers_[key];
  lock.unlock();
  return header.get();
}

void NativeToolchain::expect_more() {
  const std::scoped_lock lock(mutex_);
  for (const HeaderKey& key : headers_wanted_) {
    if (headers_.contains(key)) continue;
    if (!header_folder_) header_folder_.emplace();
    const Path folder = header_folder_->path() / std::to_string(headers_.size()) / "build";
    headers_[key] = std::async(std::launch::async, [key, folder]() -> std::optional<Path> {
      write_files(folder, {{"ahead.hpp", "#include <" + key[0] + ">\n"}});
      std::vector<std::string> words(key.begin() + 1, key.end());
      words.insert(words.end(), {"-x", "c++-header", "ahead.hpp", "-o", "ahead.hpp.gch"});
      if (!compile(words, folder).succeeded()) return std::nullopt;
      return folder / "ahead.hpp";
    });
  }
}

}  // namespace dicegrid
