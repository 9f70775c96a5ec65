#include "languages/c/messages.hpp"

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "languages/language.hpp"

namespace dicegrid {
namespace {

std::optional<Text> meaning_of_warning(std::string_view message) {
  const auto has = [&](Words signs) { return contains_any(message, signs); };
  if (has({"-Wreturn-type"})) {
    return say({"this function can end without returning a value",
                "이 함수가 값을 반환하지 않고 끝날 수 있습니다"});
  }
  if (has({"-Wuninitialized"})) {
    return say(
        {"this reads a variable that has no value yet", "아직 값을 넣지 않은 변수를 읽습니다"});
  }
  if (has({"-Wformat"}) && has({"int*", "int *"})) {
    return say({"the format does not fit its argument; is an & missing?",
                "서식과 인자가 맞지 않습니다. &를 빠뜨리지 않았나요?"});
  }
  if (has({"-Wmisleading-indentation"}) && has({"does not guard", "not part of"})) {
    return say({"without braces, this governs only the first statement after it",
                "중괄호가 없어서 바로 뒤의 한 문장에만 적용됩니다"});
  }
  if (has({"-Waddress]", "-Wpointer-bool-conversion"})) {
    return say(
        {"this names a function or array without calling or indexing it, so it is always true",
         "함수나 배열의 이름만 쓰고 호출하지 않아 항상 참입니다"});
  }
  if (has({"-Wparentheses"}) && has({"assignment"})) {
    return say({"this condition assigns with =; did you mean ==?",
                "조건 안에서 =로 대입합니다. ==를 쓰려던 것 아닌가요?"});
  }
  if (has({"-Wbool-compare"}) || (has({"-Wparentheses"}) && has({"mathematical meaning"}))) {
    return say({"a < b < c does not test a range in C or C++; join two tests with &&",
                "C와 C++에서 a < b < c는 범위 검사가 아닙니다. 두 비교를 &&로 이으세요"});
  }
  if (has({"-Wunused-value", "-Wunused-comparison"})) {
    return say({"this works out a value and then drops it; is == meant to be =?",
                "값을 계산만 하고 버립니다. = 대신 ==를 쓰지 않았나요?"});
  }
  if (has({"-Wmemset-elt-size", "-Wsizeof-pointer-memaccess", "-Wsizeof-array-argument"})) {
    return say({"this size is not that of the whole array in bytes",
                "이 크기는 배열 전체의 바이트 수가 아닙니다"});
  }
  return std::nullopt;
}

std::string_view first_error_in(std::string_view messages) {
  while (!messages.empty()) {
    if (const std::string_view line = take_line(messages); contains(line, "error:")) return line;
  }
  return "";
}

}  // namespace

std::vector<Finding> c_warnings(std::string_view messages, std::string_view file) {
  std::vector<Finding> found;
  while (!messages.empty()) {
    const std::string_view message = take_line(messages);
    const std::vector<std::size_t> lines = lines_named(message, file);
    const std::optional<Text> meaning = meaning_of_warning(message);
    if (lines.empty() || !meaning) continue;
    found.push_back({Certainty::guess, lines[0],
                     say({"The compiler warns: {0}", "컴파일러 경고: {0}"}, *meaning)});
  }
  return found;
}

std::string without_flag_warnings(std::string_view messages) {
  while (messages.starts_with("cc1: warning:") || messages.starts_with("clang: warning:")) {
    take_line(messages);
  }
  return std::string(messages);
}

bool needs_lenient_clang(std::string_view messages) {
  return contains_any(
      first_error_in(messages),
      {"-Wc++11-narrowing", "-Wregister]", "-Wreserved-user-defined-literal", "-Wnon-pod-varargs",
       "-Wparentheses]", "-Wreturn-mismatch", "-Wreturn-type]"});
}

bool has_a_broken_header(std::string_view messages) {
  const std::string_view error = first_error_in(messages);
  return !error.empty() && !error.starts_with("solution.") && contains(messages, "bits/stdc++.h");
}

void rule_out_clang(std::string_view messages) {
  const std::string_view error = first_error_in(messages);
  const bool lacks_a_header = contains(error, "file not found") &&
                              contains_any(error, {"'bits/", "'ext/", "'sys/", "intrin", "'tr1/"});
  const bool clashes = contains(error, "is ambiguous") && contains(messages, "/c++/v1/");
  if (!lacks_a_header && !clashes &&
      !contains_any(error,
                    {"variable-sized object may not", "identifier '__gcd'", "identifier '__lg'",
                     "identifier '__gnu_", "function definition is not allowed here"})) {
    return;
  }
  throw Failure(say(
      {"This compiler is Clang, not a judge's GCC, and cannot build it: \"{0}\". That says nothing against your program.",
       "이 컴파일러는 채점기의 GCC가 아닌 Clang이라서 이 코드를 빌드하지 못합니다: \"{0}\". 내 풀이가 틀렸다는 뜻은 아닙니다."},
      escape_for_terminal(error.substr(error.find("error")))));
}

}  // namespace dicegrid
