#include "differences.hpp"

#include <algorithm>
#include <cctype>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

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

/// The first use of a type that has 8 bytes on a judge and 4 here.
Node use_of_long(const Node& root) {
  for (const Node& node : root.find_all({"sized_type_specifier", "number_literal", "string_content",
                                         "preproc_arg", "identifier"})) {
    const std::string text = lower_case(std::string(node.text()));
    const bool is_narrow_type = !node.is({"identifier", "string_content"}) &&
                                has_name(text, {"long"}) &&
                                !contains_any(text, {"long long", "long double"});
    const bool is_narrow_number =
        node.is({"number_literal"}) && text.ends_with('l') && !text.ends_with("ll");
    if (is_narrow_type || is_narrow_number || contains_any(text, {"%ld", "%lu"}) ||
        is_one_of(text, {"long_max", "long_min"})) {
      return node;
    }
  }
  return {};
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
  // What GCC, its library or Linux takes, and Clang for WebAssembly does not.
  const bool is_missing_header =
      contains(first, "file not found") &&
      contains_any(first, {"'bits/", "'ext/", "'sys/", "intrin", "'tr1/"});
  const bool is_library_clash = contains(first, "is ambiguous") && contains(rest, "/c++/v1/");
  const bool is_missing_name =
      has_name(first, {"WASI", "Setjmp", "thread", "threads", "this_thread", "pthread_create",
                       "mutex", "__gcd", "__lg", "system", "clock"});
  if (is_missing_header || is_library_clash || is_missing_name ||
      contains_any(first, {"variable-sized object", "variable length array", "wasm lacks", "__gnu_",
                           "function definition is not allowed here"})) {
    refuse(
        say({"The browser's compiler is not a judge's GCC, and cannot build it: \"{0}\".",
             "브라우저의 컴파일러는 채점기의 GCC와 달라서 이 코드를 빌드하지 못합니다: \"{0}\"."},
            first));
  }
}

void rule_out_browser(const Recipe& recipe, const Run& failed) {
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
  if (!recipe.language->has_checked_build) return;
  const SyntaxTree tree(recipe.files.at(recipe.file_name), recipe.language->grammar);
  if (const Node use = use_of_long(tree.root())) {
    refuse(say(
        {"It failed a test, but line {0} uses long, which has 8 bytes on a judge and 4 in a browser. Write long long (or LL, %lld) and check again.",
         "틀린 테스트가 있지만, {0}번 줄의 long은 채점기에서 8바이트이고 브라우저에서는 4바이트입니다. long long(LL, %lld)으로 바꾸고 다시 채점해 보세요."},
        use.line()));
  }
}

}  // namespace dicegrid
