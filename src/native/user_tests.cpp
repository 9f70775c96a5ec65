#include "native/user_tests.hpp"

#include <algorithm>
#include <dicegrid/solve.hpp>

#include "core/encoding.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "judge/answers.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

std::vector<Path> inputs_in(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (lower_case_extension(entry->path()) == ".in") paths.push_back(entry->path());
  }
  if (error || paths.empty()) {
    throw Failure(to_text("--tests " + printable(folder) + ": ") +
                  (error ? words_for(error)
                         : say({"it holds no NAME.in file", "NAME.in 파일이 하나도 없습니다"})));
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<Case> cases_in(const Path& path) {
  try {
    return read_cases(read_file(path));
  } catch (const InputError& error) {
    throw InputFailure(printable(path), error.place(), error.cause());
  }
}

void check_answer_file(Path path, const std::vector<Case>& cases) {
  std::error_code ignored;
  if (!fs::exists(path.replace_extension(".out"), ignored) &&
      !fs::exists(path.replace_extension(".ans"), ignored)) {
    return;
  }
  std::string right;
  for (const Case& input : cases) right += solve(input);
  if (tokens_of(decoded_text(read_file(path))) == tokens_of(right)) return;
  throw Failure(say({"{0}: this is not the right answer to its input; correct it, or remove it to "
                     "have it worked out",
                     "{0}: 이 입력의 정답이 아닙니다. 고치거나, 지워서 정답을 계산하게 하세요"},
                    printable(path)));
}

}  // namespace

UserTests read_user_tests(const Path& folder) {
  UserTests tests;
  for (const Path& path : inputs_in(folder)) {
    std::vector<Case> cases = cases_in(path);
    check_answer_file(path, cases);
    if (std::erase_if(cases, [](const Case& input) { return !within_judge_limits(input); }) != 0) {
      tests.notes.push_back(say(
          {"{0}: left out a case that the judge would not send; \"dicegrid solve\" says why",
           "{0}: 채점기가 주지 않는 케이스라서 뺐습니다. 이유는 \"dicegrid solve\"로 볼 수 있습니다"},
          printable(path)));
    }
    tests.cases.insert(tests.cases.end(), cases.begin(), cases.end());
  }
  return tests;
}

}  // namespace dicegrid
