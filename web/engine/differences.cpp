#include "differences.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {
namespace {

// Cells times moves. A right program does this much in milliseconds and in under 100 frames, so
// no browser is slow or shallow enough to be the cause.
constexpr std::uint64_t most_trivial_work = 5000;
constexpr std::size_t most_trivial_cells = 64;

[[noreturn]] void refuse(const Text& cause) {
  throw Failure(
      cause +
      say({" That says nothing against your program. The download checks it with a real compiler or interpreter.",
           " 내 풀이가 틀렸다는 뜻은 아닙니다. 내려받는 dicegrid로는 채점할 수 있습니다."}));
}

/// Whole names only: a learner's `clockwise` is not `clock`.
bool has_name(std::string_view text, Words names) {
  const auto is_in_name = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_'; };
  while (!text.empty()) {
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_in_name));
    if (is_one_of(name, names)) return true;
    text.remove_prefix(std::max<std::size_t>(name.size(), 1));
  }
  return false;
}

}  // namespace

void refuse_for_lack_of(std::string_view name) {
  refuse(
      say({"It uses {0}, which the browser lacks.", "브라우저에 없는 기능({0})을 씁니다."}, name));
}

void rule_out_compiler(std::string_view messages) {
  const std::size_t error = messages.find("error: ");
  if (error == std::string_view::npos) return;
  std::string_view rest = messages.substr(error + 7);
  const std::string_view first = take_line(rest);
  if (contains_any(first, {"exceptions disabled", "__cxa_"})) {
    refuse(say({"C++ in the browser has no exceptions: no try, catch or throw.",
                "브라우저의 C++에서는 예외(try, catch, throw)를 쓸 수 없습니다."}));
  }
  // What Linux has, and WebAssembly does not.
  if (has_name(first, {"WASI", "Setjmp", "thread", "threads", "this_thread", "pthread_create",
                       "mutex", "system", "clock", "x86"}) ||
      contains(first, "wasm lacks")) {
    refuse(
        say({"The browser's compiler is not a judge's GCC, and cannot build it: \"{0}\".",
             "브라우저의 컴파일러는 채점기의 GCC와 달라서 이 코드를 빌드하지 못합니다: \"{0}\"."},
            first));
  }
}

void rule_out_browser(const Run& failed) {
  const std::size_t cells = failed.input.board.cells().size();
  const bool is_large =
      cells > most_trivial_cells || cells * failed.input.moves > most_trivial_work;
  if (is_large && failed.verdict == Verdict::time_limit) {
    refuse(say(
        {"It passed the small tests and ran out of time on a large one, but programs run more slowly in a browser.",
         "작은 테스트는 모두 맞았고 큰 테스트에서 시간이 모자랐는데, 브라우저에서는 프로그램이 원래보다 느리게 돕니다."}));
  }
  if (is_large && contains_any(failed.outcome.crash, {"stack overflow"})) {
    refuse(say({"Its recursion on a large test went deeper than a browser allows.",
                "큰 테스트에서 재귀가 브라우저가 허용하는 깊이를 넘었습니다."}));
  }
}

void add_missing_headers(Report& report) {
  if (report.source.empty() || language_for(extension_of(report.solution)) != &cpp_language()) {
    return;
  }
  const SyntaxTree tree(report.source, cpp_language().grammar);
  std::set<std::string_view> headers;
  for (const Node& header : tree.root().find_all({"system_lib_string"})) {
    headers.insert(header.text());
  }
  const auto need = [&](Words names, Words givers) {
    const auto is_included = [&](std::string_view header) { return headers.contains(header); };
    if (is_included("<bits/stdc++.h>") || std::ranges::any_of(givers, is_included)) return;
    for (const Node& name : tree.root().find_all({"identifier", "type_identifier"})) {
      if (!is_one_of(name.text(), names) || name.parent()["declarator"] == name) continue;
      report.notes.push_back(
          {"not-portable",
           say({"line {0} uses {1} without #include {2}, which a judge's GCC needs. Add it before you submit.",
                "{0}번 줄의 {1}에는 #include {2} 줄이 있어야 채점기의 GCC에서 컴파일됩니다. 제출하기 전에 넣으세요."},
               name.line(), name.text(), *givers.begin()),
           name.line()});
      return;
    }
  };
  need({"memset", "memcpy", "memcmp", "strlen"}, {"<cstring>", "<string.h>", "<memory.h>"});
  need({"tie", "make_tuple", "tuple"},
       {"<tuple>", "<map>", "<unordered_map>", "<unordered_set>", "<functional>", "<memory>"});
  need({"INT_MAX", "INT_MIN"}, {"<climits>", "<limits.h>"});
}

}  // namespace dicegrid
