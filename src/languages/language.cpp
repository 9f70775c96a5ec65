#include "languages/language.hpp"

#include <algorithm>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "languages/java.hpp"

namespace dicegrid {
namespace {

struct Tool {
  std::vector<std::string_view> names;
  std::string_view on_windows;
  std::string_view on_debian;
  std::string_view on_macos;
};

Path require(const Tool& tool) {
  for (const std::string_view name : tool.names) {
    if (const std::optional<Path> path = find_program(name)) return *path;
  }
  throw Failure(say({"{0} was not found on the PATH. Install it, then open a new terminal:",
                     "PATH에서 {0} 프로그램을 찾지 못했습니다. 설치한 뒤 터미널을 새로 여세요:"},
                    tool.names.front()) +
                to_text("\n  Windows:        winget install " + std::string(tool.on_windows) +
                        "\n  Debian, Ubuntu: sudo apt install " + std::string(tool.on_debian) +
                        "\n  macOS:          " + std::string(tool.on_macos)));
}

Recipe native(const Request& request, std::vector<std::string_view> compilers, const char* file,
              const char* standard) {
  const std::string_view package = compilers.front();
  const std::string compiler =
      to_utf8(require({std::move(compilers), "BrechtSanders.WinLibs.POSIX.UCRT", package,
                       "xcode-select --install"}));
  const std::string program = on_windows ? "solution.exe" : "solution";
  Recipe recipe{file,
                request.source,
                {compiler, "-O2", standard, "-DONLINE_JUDGE", "-DBOJ", file, "-o", program, "-lm"},
                {to_utf8(request.build_folder / program)}};
  if (on_windows) {
    // The judge's stack is far larger than Windows' own, and another MinGW's DLLs may be on PATH.
    recipe.build.insert(recipe.build.end(), {"-static", "-Wl,--stack,268435456"});
  }
  return recipe;
}

Recipe c_recipe(const Request& request) {
  return native(request, {"gcc", "cc", "clang"}, "solution.c", "-std=gnu11");
}

Recipe cpp_recipe(const Request& request) {
  return native(request, {"g++", "c++", "clang++"}, "solution.cpp", "-std=gnu++17");
}

Recipe java_recipe(const Request& request) {
  Tool jdk{{"javac"}, "Microsoft.OpenJDK.17", "default-jdk-headless", "brew install openjdk"};
  const Path javac = require(jdk);
  // The first java on the PATH is often an older one, which cannot load this javac's classes.
  Path runtime = javac.parent_path() / (on_windows ? "java.exe" : "java");
  jdk.names = {"java"};
  if (!is_executable(runtime)) runtime = require(jdk);

  JavaSource java = prepare_java(request.source);
  const std::vector<std::string> options{"-XX:+UseSerialGC",        "-XX:-UsePerfData",
                                         "-Dfile.encoding=UTF-8",   "-Dstdout.encoding=UTF-8",
                                         "-Dstderr.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8"};
  Recipe recipe{java.file_name, std::move(java.text), {to_utf8(javac)}, {to_utf8(runtime)}};
  for (const std::string& option : options) {
    recipe.build.push_back("-J" + option);
    recipe.run.push_back(option);
  }
  recipe.build.insert(recipe.build.end(), {"-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-cp",
                                           ".", "-d", ".", java.file_name});
  recipe.run.insert(
      recipe.run.end(),
      {"-Xss512m", "-cp", to_utf8(".." / request.build_folder.filename()), java.main_class});
  recipe.heap_option = "-Xmx";
  recipe.restore = with_original_names;
  if (java.main_class != "Main") {
    recipe.tip = say({"before you submit it, name the class Main and remove any package line",
                      "제출하기 전에 클래스 이름을 Main으로 바꾸고 package 줄을 지우세요"});
  }
  return recipe;
}

Recipe python_recipe(const Request& request) {
  Tool tool{{"python3", "python"}, "Python.Python.3.12", "python3", "brew install python"};
  if (on_windows) tool.names = {"py", "python", "python3"};
  const std::string python = to_utf8(require(tool));
  // The copy is UTF-8, whatever a coding comment on its first two lines says.
  std::string text = request.source;
  const std::size_t head = text.find('\n', text.find('\n') + 1);
  for (const char* cookie : {"coding:", "coding="}) {
    const std::size_t at = text.find(cookie);
    if (at < head && text.find('#', text.rfind('\n', at) + 1) < at) text[at] = 'C';
  }
  const std::string check_syntax =
      "import sys; sys.tracebacklimit = 0; print(sys.executable); "
      "compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')";
  return {"solution.py", text, {python, "-c", check_syntax}, {python, "solution.py"}, true, true};
}

Recipe javascript_recipe(const Request& request) {
  const std::string node =
      to_utf8(require({{"node", "nodejs"}, "OpenJS.NodeJS.LTS", "nodejs", "brew install node"}));
  std::string text = request.source;
  if (on_windows) {
    // The judge has /dev/stdin and Windows has not; descriptor 0 is the same thing.
    for (const char* path : {"'/dev/stdin'", "\"/dev/stdin\""}) text = replaced(text, path, "0");
  }
  const bool is_module =
      request.extension == ".mjs" || ('\n' + text).find("\nimport ") != std::string::npos;
  const std::string file = is_module ? "solution.mjs" : "solution.cjs";
  return {file, text, {node, "--check", file}, {node, file}, true};
}

}  // namespace

const SourceLanguage* language_for(std::string_view extension) {
  static const std::vector<SourceLanguage> languages{
      {{".c"}, Comments::slashes, 1, 0, 0, c_recipe},
      {{".cpp", ".cc", ".cxx", ".c++"}, Comments::slashes, 1, 0, 0, cpp_recipe},
      {{".java"}, Comments::slashes, 2, 1, 256, java_recipe},
      {{".py"}, Comments::hash, 3, 2, 32, python_recipe},
      {{".js", ".cjs", ".mjs"}, Comments::slashes, 3, 2, 64, javascript_recipe},
  };
  for (const SourceLanguage& language : languages) {
    if (std::ranges::count(language.extensions, extension) != 0) return &language;
  }
  return nullptr;
}

}  // namespace dicegrid
