#include "check/check.hpp"

#include <algorithm>
#include <deque>
#include <future>

#include "cli/check_options.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "core/failure.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "native/program.hpp"
#include "native/saved_case.hpp"
#include "native/solutions.hpp"
#include "native/toolchain.hpp"
#include "native/watcher.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace dicegrid {
namespace {

// Explaining takes seconds. This only keeps a very slow machine from going on for ever.
constexpr std::chrono::minutes longest_check(3);

class CheckCommand {
 public:
  CheckCommand(const Arguments& arguments, const Console& console)
      : arguments_(arguments), console_(console), options_(check_options(arguments, console)) {}

  int run() {
    const std::vector<std::string> names = chosen_names(true);
    defer_interrupts();
    if (arguments_.has("--watch")) watch();
    const std::vector<Report> reports =
        names.size() == 1 ? std::vector{check_and_show(names[0], options_)} : check_together(names);
    if (arguments_.has("--summary")) {
      Console::print(summary_markdown(reports, console_.style.language));
    } else if (shows_text() && reports.size() > 1) {
      Console::print('\n' + summary_table(reports, console_.style));
    }
    for (const Report& report : reports) {
      if (report.verdict == Verdict::not_judged) status_ = exit_failure;
      if (!has_passed(report)) status_ = std::max(status_, exit_not_accepted);
    }
    return status_;
  }

 private:
  [[nodiscard]] bool shows_text() const {
    return !arguments_.has("--json") && !arguments_.has("--summary") && !arguments_.has("--format");
  }

  std::vector<std::string> chosen_names(bool is_first_time) {
    if (const std::optional<std::string> command = arguments_.text("--run")) return {*command};
    std::vector<std::string> names;
    for (const std::string& operand : arguments_.operands) {
      std::error_code ignored;
      if (!std::filesystem::is_directory(to_path(operand), ignored)) {
        names.push_back(operand);
        continue;
      }
      const FoundSolutions found = find_solutions(
          to_path(operand), options_.input ? options_.input->problem : options_.problem);
      names.insert(names.end(), found.names.begin(), found.names.end());
      if (is_first_time) tell_of_folder(printable(to_path(operand)), found);
    }
    return names;
  }

  void tell_of_folder(const std::string& folder, const FoundSolutions& found) const {
    const std::size_t others = found.passed_over.size() + found.other_files;
    for (const std::string& name :
         arguments_.has("--list-skipped") ? found.passed_over : std::vector<std::string>()) {
      console_.tell(say({"{0}: passed over", "{0}: 건너뜀"}, printable(to_path(name))));
    }
    if (found.names.empty() && !arguments_.has("--watch")) {
      throw Failure(say(
          {"{0}: of its {1}, none is a source file whose name or folder has the problem's number or title. Name the file itself to check it",
           "{0}: 파일 {1} 중에 이름이나 폴더에 문제 번호나 제목이 있는 소스 파일이 없습니다. 채점할 파일을 직접 지정하세요"},
          folder, counted(others, "file", "개")));
    }
    if (others == 0) {
      return console_.tell(say({"{0}: found {1}", "{0}: 풀이 {1}를 찾았습니다"}, folder,
                               counted(found.names.size(), "solution", "개")));
    }
    console_.tell(say({"{0}: found {1}, and passed over {2}",
                       "{0}: 풀이 {1}를 찾았고, 다른 파일 {2}는 건너뜁니다"},
                      folder, counted(found.names.size(), "solution", "개"),
                      counted(others, "other file", "개")));
  }

  /// Each core has a file, and the reports come in the order of the names.
  std::vector<Report> check_together(const std::vector<std::string>& names) {
    std::deque<CheckProgress> progress(names.size());
    std::vector<std::promise<Report>> results(names.size());
    std::atomic<std::size_t> next{0};
    const auto work = [&] {
      for (std::size_t at = next++; at < names.size(); at = next++) {
        try {
          // Compiling a header ahead pays for itself from the third file on.
          if (names.size() - at > 2) toolchain_.expect_more();
          results[at].set_value(check_one(names[at], options_, progress[at]));
        } catch (...) {
          results[at].set_exception(std::current_exception());
        }
      }
    };
    std::vector<std::future<Report>> awaited;
    awaited.reserve(names.size());
    for (std::promise<Report>& result : results) awaited.push_back(result.get_future());
    std::vector<std::future<void>> workers;
    std::vector<Report> reports;
    try {
      while (workers.size() < std::min<std::size_t>(usable_cores(), names.size())) {
        workers.push_back(std::async(std::launch::async, work));
      }
      for (std::size_t at = 0; at < names.size(); ++at) {
        show_progress(names[at], progress[at]);
        reports.push_back(awaited[at].get());
        show(reports.back(), "");
      }
    } catch (...) {
      next = names.size();
      progress_line_.reset();
      throw;
    }
    return reports;
  }

  void remember(const std::string& name, const Report& report) {
    if (report.verdict == Verdict::accepted) {
      for (auto& [step, status] : last_steps_[name]) status = Status::right;
    }
    for (const StepResult& step : report.cause.checklist.steps) {
      if (step.status != Status::unsure) last_steps_[name][step.step] = step.status;
    }
    if (report.has_failed_a_run()) last_failures_[name] = report.run->input;
    if (has_passed(report)) last_failures_[name].reset();
  }

  /// Only an interrupt ends it.
  [[noreturn]] void watch() {
    Watcher& watcher = watcher_.emplace([this] { return chosen_names(false); });
    // A file of input is read again whenever it is saved.
    const std::optional<std::string> input =
        arguments_.text("--input") == "-" ? std::nullopt : arguments_.text("--input");
    for (bool is_first = true;; is_first = false) {
      const std::vector<std::string> saved = watcher.wait_for_saves();
      // An earlier report would push this one's verdict off the screen.
      if (shows_text() && understands_escapes(Stream::output)) Console::print("\x1b[2J\x1b[H");
      for (const std::string& name : saved) {
        if (input) watcher.add_part(name, to_path(*input));
        try {
          CheckOptions options =
              input && !is_first ? check_options(arguments_, console_) : options_;
          options.last_failure = last_failures_[name];
          options.earlier_steps = last_steps_[name];
          const Report report = check_and_show(name, options);
          remember(name, report);
        } catch (const InputFailure& failure) {
          console_.tell(failure.text());
        }
      }
      toolchain_.expect_more();
      console_.tell(say({"Waiting for the next save. Ctrl-C stops.",
                         "파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."}));
    }
  }

  Report check_one(const std::string& name, CheckOptions options, CheckProgress& progress) {
    options.deadline = [end = std::chrono::steady_clock::now() + longest_check] {
      throw_if_interrupted();
      return std::chrono::steady_clock::now() > end;
    };
    try {
      Solution solution = arguments_.has("--run")
                              ? Solution{.name = name, .program = shell_program(name)}
                              : read_solution(name);
      if (watcher_) {
        solution.beside = [&, read = solution.beside](const std::string& other) {
          watcher_->add_part(name, to_path(name).parent_path() / to_path(other));
          return read(other);
        };
      }
      return check(solution, toolchain_, options, progress);
    } catch (const Failure& failure) {
      return not_judged(name, options, failure.text());
    } catch (const std::system_error& error) {
      return not_judged(name, options,
                        say({"cannot start a thread: {0}; see \"ulimit -u\"",
                             "스레드를 시작할 수 없습니다: {0}. \"ulimit -u\"를 확인하세요"},
                            words_for(error.code())));
    }
  }

  void show_progress(const std::string& name, const CheckProgress& progress) {
    progress_line_.emplace(std::chrono::milliseconds(100),
                           [&, label = clipped(printable(to_path(name).filename()), 30)] {
                             return label + ": " + console_.style(progress.describe());
                           });
  }

  /// A failure is printed as soon as it is known, and its cause when that is.
  Report check_and_show(const std::string& name, CheckOptions options) {
    std::string printed;
    options.on_progress = [&](const Report& report) {
      if (!report.run && progress_line_) progress_line_->redraw();
      if (!shows_text() || !report.run) return;
      progress_line_.reset();
      print_more(text_verdict(report, console_.style) +
                     (printed.empty() ? "" : text_checklist(report, console_.style)),
                 printed);
      show_progress(name, progress_);
    };
    progress_.stage = CheckProgress::Stage::building;
    progress_.runs = progress_.mutants = 0;
    show_progress(name, progress_);
    Report report = check_one(name, options, progress_);
    show(report, printed);
    return report;
  }

  /// `printed` is what is on the screen of this report already.
  void print_more(const std::string& text, std::string& printed) {
    if (!text.starts_with(printed)) printed.clear();
    if (printed.empty() && std::exchange(has_printed_, true)) Console::print("\n");
    Console::print(std::string_view(text).substr(printed.size()));
    printed = text;
  }

  void show(Report& report, std::string printed) {
    progress_line_.reset();
    const Language language = console_.style.language;
    if (report.verdict == Verdict::not_judged) console_.tell(to_text("dicegrid: ") + report.error);
    if (arguments_.has("--json")) Console::print(json_report(report, language));
    if (const std::optional<std::string> format = arguments_.text("--format")) {
      const std::string lines =
          (format == "github" ? github_report : concise_report)(report, language);
      // Standard output is then the table's alone.
      arguments_.has("--summary") ? static_cast<void>(write_to(Stream::error, lines))
                                  : Console::print(lines);
    }
    if (shows_text() && report.verdict != Verdict::not_judged) {
      const Style& style = console_.style;
      print_more(
          text_verdict(report, style) + text_checklist(report, style) + text_ending(report, style),
          printed);
    }
    if (arguments_.has("--tests") && report.user_tests == 0 && report.runs != 0) {
      console_.note(say(
          {"--tests holds no test of problem {0}", "--tests 폴더에 {0} 문제의 테스트가 없습니다"},
          name_of(report.problem.value())));
    }
    if (arguments_.has("--save") && report.run) save(report);
  }

  void save(Report& report) {
    // Under --watch, one failure is saved once, however often the source is.
    if (std::ranges::count(saved_[report.solution], report.run->input) != 0) return;
    try {
      const Path saved =
          save_case(report, to_path(arguments_.text("--save").value()), console_.style.language);
      report.saved_page = to_utf8(saved) + ".html";
      saved_[report.solution].push_back(report.run->input);
      console_.tell(say({"saved {0}.in, {0}.out and the replay {0}.html",
                         "{0}.in, {0}.out, 재생 페이지 {0}.html 파일을 저장했습니다"},
                        printable(saved)));
    } catch (const Failure& failure) {
      console_.tell(to_text("dicegrid: ") + failure.text());
      status_ = exit_failure;
    }
  }

  const Arguments& arguments_;
  const Console& console_;
  CheckOptions options_;
  NativeToolchain toolchain_;
  std::optional<Watcher> watcher_;
  std::map<std::string, std::optional<Case>> last_failures_;
  std::map<std::string, std::map<RuleStep, Status>> last_steps_;
  std::map<std::string, std::vector<Case>> saved_;
  CheckProgress progress_;
  std::optional<Progress> progress_line_;
  int status_ = exit_done;
  bool has_printed_ = false;
};

}  // namespace

int run_check(const Arguments& arguments, const Console& console) {
  return CheckCommand(arguments, console).run();
}

}  // namespace dicegrid
