#include "native/toolchain.hpp"

#include <algorithm>
#include <utility>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "native/environment.hpp"
#include "native/program.hpp"
#include "system/terminal.hpp"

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
  const std::optional<std::string> home =
      tool.home_variable.empty() ? std::nullopt
                                 : environment_variable(std::string(tool.home_variable));
  const Path at_home =
      to_path(home.value_or("")) / "bin" / (std::string(names[0]) + (on_windows ? ".exe" : ""));
  if (home && is_executable(at_home)) paths.push_back(fs::absolute(at_home));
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
  Outcome outcome = run({std::move(words), {}, folder, tidied_environment(".")}, "", build_limits,
                        folder.parent_path());
  outcome.errors = replaced(outcome.errors, to_utf8(folder / ""), "");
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

/// What to try in place of a flag that a compiler refuses. Empty for nothing.
std::string older_flag(const std::string& flag) {
  constexpr std::array standards{"-std=gnu++2a", "-std=gnu++17", "-std=gnu++1z",
                                 "-std=gnu++14", "-std=gnu++1y", "-std=gnu++11"};
  const auto* const place = std::ranges::find(standards, flag);
  return standards.end() - place > 1 ? place[1] : "";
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
    add(toolchain_.flags_known_for(tool, recipe_));
    if (const std::optional<Path> header = toolchain_.precompiled_header(tool, recipe_)) {
      add({"-include", to_utf8(header->lexically_relative(folder))});
    }
    add(toolchain_.inputs_with_object(tool, recipe_, folder));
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
    const bool has_started = !lines_named(outcome.errors, recipe_.file_name).empty();
    {
      const std::scoped_lock lock(toolchain_.mutex_);
      if (outcome.succeeded() && !recipe_.inputs.empty()) toolchain_.working_.insert(tool);
      if (outcome.succeeded() || (has_started && toolchain_.working_.contains(tool))) {
        return outcome;
      }
    }
    blame_machine_if_short(outcome, scratch());
    const Path proven = toolchain_.proven_tool_for(*recipe_.language);
    if (proven == tool && has_started) return outcome;
    toolchain_.ask_about_flags(proven, recipe_);
    const bool is_the_same =
        proven == tool && toolchain_.flags_known_for(tool, recipe_) == recipe_.flags;
    return is_the_same ? outcome : build_with(proven);
  }

  Launch launch_for(const Outcome& build) {
    const SourceLanguage& language = *recipe_.language;
    Launch launch{.is_confined = true,
                  .local_files = recipe_.local_files,
                  .extra_memory_mb = language.extra_memory_mb};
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
    if (recipe_.batch && !(on_windows && recipe_.batch_needs_fork)) {
      launch.batch_words = *recipe_.batch;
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
    const Recipe recipe = recipe_of(language, language.trivial_program);
    BuiltProgram trivial(*this, recipe);
    Outcome outcome = trivial.build_with(tool);
    if (!outcome.succeeded() && ask_about_flags(tool, recipe)) outcome = trivial.build_with(tool);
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

bool NativeToolchain::ask_about_flags(const Path& tool, const Recipe& recipe) {
  if (recipe.language->tool.runtime != Tool::Runtime::built_file) return false;
  const ScratchFolder scratch;
  const Path folder = scratch.path() / "build";
  const std::string file = "empty" + std::string(recipe.language->extensions[0]);
  write_files(folder, {{file, "int main(void) { return 0; }\n"}});
  // Each is tried with those before it, since a sanitizer may need the flag that makes it trap.
  std::vector<std::string> words{to_utf8(tool), file, "-o", "empty.exe"};
  if (!compile(words, folder).succeeded()) return false;
  for (std::string flag : recipe.flags) {
    for (; !flag.empty(); flag = older_flag(flag)) {
      words.push_back(flag);
      std::unique_lock lock(mutex_);
      if (!takes_.contains({tool, flag})) {
        lock.unlock();
        const bool is_taken = !contains_any(flag.substr(0, 2), {"-f", "-s", "-W"}) ||
                              compile(words, folder).succeeded();
        lock.lock();
        takes_[{tool, flag}] = is_taken;
      }
      if (takes_[{tool, flag}]) break;
      words.pop_back();
    }
  }
  return true;
}

std::vector<std::string> NativeToolchain::flags_known_for(const Path& tool, const Recipe& recipe) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> flags;
  for (std::string flag : recipe.flags) {
    while (takes_.contains({tool, flag}) && !takes_[{tool, flag}]) flag = older_flag(flag);
    if (!flag.empty()) flags.push_back(flag);
  }
  return flags;
}

std::optional<Path> NativeToolchain::precompiled_header(const Path& tool, const Recipe& recipe) {
  if (recipe.shared_header.empty()) return std::nullopt;
  HeaderKey key{std::string(recipe.shared_header), to_utf8(tool)};
  for (std::string& flag : flags_known_for(tool, recipe)) key.push_back(std::move(flag));
  std::unique_lock lock(mutex_);
  headers_wanted_.insert(key);
  if (!headers_.contains(key)) return std::nullopt;
  const std::shared_future<std::optional<Path>> header = headers_[key];
  lock.unlock();
  return header.get();
}

std::vector<std::string> NativeToolchain::inputs_with_object(const Path& tool, const Recipe& recipe,
                                                             const Path& folder) {
  if (recipe.shared_source.empty()) return recipe.inputs;
  const std::string object = "shared.o";
  std::vector<std::string> words = flags_known_for(tool, recipe);
  words.insert(words.begin(), {to_utf8(tool), "-c", recipe.shared_source, "-o", object});
  std::unique_lock lock(mutex_);
  if (const auto known = objects_.find({tool, recipe.shared_source}); known != objects_.end()) {
    write_file(folder / object, known->second);
  } else {
    lock.unlock();
    // The build itself then fails in the same way, and finds out why.
    if (!compile(words, folder).succeeded()) return recipe.inputs;
    lock.lock();
    objects_.emplace(std::pair(tool, recipe.shared_source), read_file(folder / object));
  }
  std::vector<std::string> inputs = recipe.inputs;
  std::ranges::replace(inputs, recipe.shared_source, object);
  return inputs;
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
