#include "native/program.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "judge/batch.hpp"
#include "native/environment.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

// A whole suite takes a fraction of this. A batch that needs more has met a hang.
constexpr Seconds batch_time(2);
// Starting a runtime costs about as much as this many tiny runs in it.
constexpr std::size_t batch_width = 32;
// Mutants count their steps, so only a slow machine or a hoarder takes long over a batch of them.
constexpr Seconds mutants_time(20);
constexpr std::size_t fewest_mutants_for_a_core = 16;
constexpr std::size_t fewest_runs_for_a_core = 8;

void supply(const Path& folder, const LocalFile& file, const std::string& input) {
  const Path path = folder / to_path(file.path);
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  // The name is only a guess from the source, and may not be one that a file can have.
  if (error || file.written || fs::exists(path, error) || error) return;
  try {
    write_file(path, input);
  } catch (const Failure&) {
    return;
  }
}

std::string written_answer(const Path& folder, const std::vector<LocalFile>& files,
                           std::size_t most) {
  std::vector<std::string> texts;
  for (const LocalFile& file : files) {
    std::error_code ignored;
    const Path path = folder / to_path(file.path);
    // The program may have left a link there.
    if (file.written && fs::is_regular_file(fs::symlink_status(path, ignored))) {
      texts.push_back(read_file(path, most));
    }
  }
  return answer_among(texts);
}

/// A judge may well allow what the confinement does not.
void blame_confinement_if_refused(const Outcome& failed) {
  for (std::string_view rest = failed.errors; !failed.succeeded() && !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (!contains_any(line, {"PermissionError", "Permission denied", "EACCES", "EPERM",
                             "AccessDeniedException", "Access is denied"})) {
      continue;
    }
    throw Failure(say(
        {"a program may write only in its own folder here, and this one stopped when it was refused more. That says nothing of its answers. Remove that code, or check it with --run. It said: {0}",
         "여기서는 프로그램이 자기 폴더에만 쓸 수 있는데, 그 밖의 요청이 거부되어 멈췄습니다. 답이 틀렸다는 뜻은 아닙니다. 그 코드를 지우거나 --run 옵션으로 채점하세요. 오류 내용: {0}"},
        escape_for_terminal(trimmed(line).substr(0, 300))));
  }
}

/// So that a program which hoards on every core cannot drive the machine into swapping.
std::size_t runs_at_once(const Limits& limits) {
  const std::uint64_t cores = usable_cores();
  return std::clamp<std::uint64_t>(free_memory().value_or(~0ULL) / limits.memory_bytes, 1, cores);
}

class ReadyProgram final : public NativeProgram {
 public:
  explicit ReadyProgram(Command command) : line_(command.shell_line) {
    set_launch({std::move(command)});
  }

  const Outcome& built() override { return built_; }

  void rule_out_machine(const Run& run, const Limits& limits) override {
    const Outcome& failed = run.outcome;
    if (!line_.empty() && failed.output.empty() && shell_found_nothing(failed)) {
      throw Failure(say({"--run: the shell could not start this command: {0}",
                         "--run: 셸이 이 명령을 실행하지 못했습니다: {0}"},
                        escape_for_terminal(on_windows ? line_ : trimmed(failed.errors))));
    }
    NativeProgram::rule_out_machine(run, limits);
  }

 private:
  [[nodiscard]] bool shell_found_nothing(const Outcome& failed) const {
    if (!on_windows) return failed.exit_status == 126 || failed.exit_status == 127;
    // cmd exits with 1 for this too, and names the command in any language.
    const std::string first = line_.substr(0, line_.find(' '));
    return failed.exit_status == 9009 ||
           (failed.exit_status == 1 && failed.errors.starts_with('\'' + first + '\''));
  }

  std::string line_;
  Outcome built_;
};

}  // namespace

std::vector<Outcome> NativeProgram::run_all(const std::vector<std::string>& inputs,
                                            const RunSettings& settings) {
  std::vector<Outcome> outcomes;
  if (settings.mutants && !launch_.batch_words.empty()) return run_batches(inputs, settings);
  if (inputs.size() > 1 && can_share(settings)) {
    outcomes = run_batches(inputs, settings);
    sharing_failed_ = outcomes.size() != inputs.size();
    if (!outcomes.empty() && is_slow(outcomes.back(), settings.limits)) return outcomes;
  }
  for (Outcome& outcome : run_in_parallel(std::span(inputs).subspan(outcomes.size()), settings)) {
    outcomes.push_back(std::move(outcome));
  }
  return outcomes;
}

std::size_t NativeProgram::width(const RunSettings& settings) const {
  return can_share(settings) ? batch_width : runs_at_once(settings.limits);
}

bool NativeProgram::can_share(const RunSettings& settings) const {
  return !settings.fresh && !sharing_failed_ && !launch_.batch_words.empty() &&
         launch_.local_files.empty();
}

std::vector<Outcome> NativeProgram::run_in_one_process(std::size_t slot,
                                                       std::span<const std::string> inputs,
                                                       RunSettings settings) {
  const Limits each = settings.limits;
  // With no more time for all than for one, no run that finishes here has passed the limit.
  settings.limits.time = settings.mutants ? mutants_time : std::min(each.time, batch_time);
  Outcome all = run_in(slot, batch_input(inputs), settings, true);
  std::vector<Outcome> outcomes = batch_outcomes(all.output, each);
  if (all.ending == Outcome::Ending::out_of_memory && !settings.mutants) outcomes.clear();
  outcomes.resize(std::min(outcomes.size(), inputs.size()));
  if (settings.mutants && outcomes.size() < inputs.size()) {
    outcomes.push_back({.ending = Outcome::Ending::out_of_time});
  }
  return outcomes;
}

std::vector<Outcome> NativeProgram::run_batches(std::span<const std::string> inputs,
                                                const RunSettings& settings) {
  const std::size_t fewest = settings.mutants ? fewest_mutants_for_a_core : fewest_runs_for_a_core;
  const std::size_t slots =
      std::clamp<std::size_t>(inputs.size() / fewest, 1, runs_at_once(settings.limits));
  const auto first_of = [&](std::size_t slot) { return inputs.size() * slot / slots; };
  std::vector<std::future<std::vector<Outcome>>> parts;
  for (std::size_t slot = 0; slot < slots; ++slot) {
    const auto part = inputs.subspan(first_of(slot), first_of(slot + 1) - first_of(slot));
    parts.push_back(std::async(std::launch::async,
                               [=, this] { return run_in_one_process(slot, part, settings); }));
  }
  std::vector<Outcome> outcomes;
  for (std::size_t slot = 0; slot < slots && outcomes.size() == first_of(slot); ++slot) {
    if (!outcomes.empty() && passed_a_limit(outcomes.back())) break;
    for (Outcome& outcome : parts[slot].get()) outcomes.push_back(std::move(outcome));
  }
  return outcomes;
}

std::vector<Outcome> NativeProgram::run_in_parallel(std::span<const std::string> inputs,
                                                    const RunSettings& settings) {
  std::vector<Outcome> outcomes(inputs.size());
  std::atomic<std::size_t> next{0};
  std::atomic<bool> stopping{false};
  const auto work = [&](std::size_t slot) {
    while (!stopping) {
      const std::size_t index = next++;
      if (index >= inputs.size()) return;
      Outcome& outcome = outcomes[index];
      outcome = run_in(slot, inputs[index], settings);
      // A virus scanner may hold a new program for seconds before it starts.
      if (outcome.ending == Outcome::Ending::asleep && !has_retried_.exchange(true)) {
        outcome = run_in(slot, inputs[index], settings);
      }
      if (is_slow(outcome, settings.limits)) stopping = true;
    }
  };
  // A future waits for its thread when it is destroyed, so an exception leaves none running.
  std::vector<std::future<void>> helpers;
  const std::size_t slots =
      inputs.size() < 2 ? 1 : std::min(runs_at_once(settings.limits), inputs.size());
  for (std::size_t slot = 1; slot < slots; ++slot) {
    helpers.push_back(std::async(std::launch::async, work, slot));
  }
  work(0);
  for (std::future<void>& helper : helpers) helper.get();
  const auto slow = std::ranges::find_if(
      outcomes, [&](const Outcome& each) { return is_slow(each, settings.limits); });
  if (slow != outcomes.end()) outcomes.erase(slow + 1, outcomes.end());
  return outcomes;
}

Outcome NativeProgram::run_in(std::size_t slot, const std::string& input,
                              const RunSettings& settings, bool is_batch) {
  // An empty folder each time, so that no run sees what another left.
  const Path folder = scratch() / ("run-" + std::to_string(slot));
  const Path streams = scratch() / ("streams-" + std::to_string(slot));
  std::error_code ignored;
  if (!fs::is_empty(folder, ignored)) fs::remove_all(folder, ignored);
  make_folders(folder);
  make_folders(streams);
  write_files(folder, launch_.files);
  const std::vector<LocalFile> files =
      settings.bare ? std::vector<LocalFile>() : launch_.local_files;
  for (const LocalFile& file : files) supply(folder, file, input);

  const std::uint64_t heap_mb = settings.limits.memory_bytes / mebibyte - launch_.extra_memory_mb;
  std::vector<std::string> words = is_batch ? launch_.batch_words : launch_.command.words;
  for (std::string& word : words) {
    if (word.starts_with('-')) word = replaced(word, "{heap}", std::to_string(heap_mb));
  }
  const std::string& line = launch_.command.shell_line;
  std::optional<Confinement> confinement;
  if (launch_.is_confined) confinement.emplace(folder, streams);
  // A command's relative paths mean what they meant where it was typed.
  Command command{std::move(words), line, line.empty() ? folder : Path(),
                  (confinement ? fixed_environment : tidied_environment)(to_utf8(folder)),
                  confinement ? &*confinement : nullptr};
  if (settings.quiet) command.environment["DICEGRID_QUIET"] = "1";
  if (settings.mutants) command.environment["DICEGRID_MUTANTS"] = "1";
  if (is_batch) command.environment["DICEGRID_BATCH"] = "1";
  Outcome outcome = run(command, input, settings.limits, streams);
  outcome.file_output = written_answer(folder, files, settings.limits.output_bytes);
  outcome.errors = replaced(outcome.errors, to_utf8(folder / ""), "");
  return outcome;
}

void NativeProgram::rule_out_machine(const Run& failed, const Limits& limits) {
  blame_machine_if_short(failed.outcome, scratch());
  if (launch_.is_confined) blame_confinement_if_refused(failed.outcome);
  const std::optional<std::uint64_t> cap = address_space_limit();
  if (!failed.outcome.succeeded() && cap && *cap < limits.memory_bytes) {
    throw Failure(say(
        {"this shell lets a program have {0} MB, less than the judge did; raise \"ulimit -v\"",
         "이 셸은 프로그램에 메모리를 {0} MB만 허용해서 채점기보다 적습니다. \"ulimit -v\" 값을 늘리세요"},
        *cap / mebibyte));
  }
}

std::shared_ptr<Program> executable_program(const Path& path) {
  return std::make_shared<ReadyProgram>(Command{{to_utf8(fs::absolute(path))}, {}, {}, {}});
}

std::shared_ptr<Program> shell_program(const std::string& line) {
  return std::make_shared<ReadyProgram>(Command{{}, line, {}, {}});
}

void blame_machine_if_short(const Outcome& failed, const Path& folder) {
  // More than any right answer or small build needs.
  write_file(folder / "room", std::string(mebibyte / 4, ' '));
  for (std::string_view rest = failed.errors; !failed.succeeded() && !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (!contains_any(
            line, {"No space left on device", "Disk quota exceeded", "Too many open files",
                   "File size limit exceeded", "Resource temporarily unavailable",
                   "virtual memory exhausted", "out of memory allocating", "failed to map segment",
                   "unable to create native thread"})) {
      continue;
    }
    throw Failure(say(
        {"this machine ran short of something. Free some disk or memory, or raise the shell's limits (\"ulimit -a\"):\n  {0}",
         "이 컴퓨터의 자원이 모자랍니다. 디스크나 메모리를 비우거나, 셸의 제한(\"ulimit -a\")을 늘리세요:\n  {0}"},
        escape_for_terminal(line.substr(0, 300))));
  }
}

}  // namespace dicegrid
