#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <iterator>
#include <mutex>
#include <sstream>
#include <thread>
#include <utility>

#include "system/child.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it

namespace dicegrid {
namespace {

constexpr rlim_t largest_file = 256 * mebibyte;

/// Strings in the shape that execve wants, made before the fork.
class CStrings {
 public:
  explicit CStrings(std::vector<std::string> strings) : strings_(std::move(strings)) {
    for (std::string& text : strings_) pointers_.push_back(text.data());
    pointers_.push_back(nullptr);
  }

  [[nodiscard]] char* const* get() const { return pointers_.data(); }

 private:
  std::vector<std::string> strings_;
  std::vector<char*> pointers_;
};

std::vector<std::string> environment_for(const Command& command) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr && command.confinement == nullptr; ++entry) {
    const std::string text = *entry;
    if (!command.environment.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : command.environment) {
    if (!value.empty()) entries.emplace_back(name).append("=").append(value);
  }
  return entries;
}

template <typename Resource>
void set_limit(Resource resource, rlim_t wanted) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

bool redirect(int stream, const Path& path, int flags) {
  const int file = open(path.c_str(), flags, 0600);
  return file == stream || (file >= 0 && dup2(file, stream) >= 0 && close(file) == 0);
}

void mask_ctrl_z(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTSTP);
  pthread_sigmask(how, &signals, nullptr);
}

/// Runs between vfork and exec, in the parent's memory, so it only makes system calls. Returns only
/// on failure.
void exec_child(const CStrings& words, const CStrings& environment, const Command& command,
                const StreamFiles& streams, const Limits& limits) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  // This drops a Ctrl-Z that came before it left the terminal's group. The parent passes it on.
  std::signal(SIGTSTP, SIG_IGN);
  std::signal(SIGTSTP, SIG_DFL);
  mask_ctrl_z(SIG_UNBLOCK);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  // Memory is watched, not capped: a JVM cannot start under an address-space limit.
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE,
            command.confinement != nullptr ? limits.output_bytes + mebibyte : largest_file);
  set_limit(RLIMIT_STACK, std::clamp(limits.memory_bytes / 2, 8 * mebibyte, 256 * mebibyte));
  constexpr int for_writing = O_WRONLY | O_CREAT | O_TRUNC | O_APPEND;
  if (redirect(0, streams.input, O_RDONLY) && redirect(1, streams.output, for_writing) &&
      redirect(2, streams.errors, for_writing) &&
      (command.folder.empty() || chdir(command.folder.c_str()) == 0) &&
      (command.confinement == nullptr || command.confinement->enter())) {
    execve(words.get()[0], words.get(), environment.get());
  }
}

/// A plain fork would copy the page tables, which takes longer than a tiny run. The child writes to
/// `report` why it could not start.
pid_t spawn(const CStrings& words, const CStrings& environment, const Command& command,
            const StreamFiles& streams, const Limits& limits, int report) {
  // NOLINTBEGIN(clang-analyzer-*fork): posix_spawn can neither limit nor confine.
  const pid_t pid = vfork();
  if (pid != 0) return pid;
  exec_child(words, environment, command, streams, limits);
  const int reason = errno;
  _exit(write(report, &reason, sizeof reason) > 0 ? 127 : 126);
  // NOLINTEND(clang-analyzer-*fork)
}

std::uint64_t peak_bytes_of(const rusage& usage) {
#ifdef __APPLE__
  return static_cast<std::uint64_t>(usage.ru_maxrss);
#else
  return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
#endif
}

/// 0 where there is no /proc, or the process has gone.
std::uint64_t resident_bytes_of(const Path& process) {
  std::uint64_t mapped_pages = 0;
  std::uint64_t resident_pages = 0;
  std::ifstream(process / "statm") >> mapped_pages >> resident_pages;
  return resident_pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

/// The fields of a process's or thread's "stat" that follow its name. None if it has gone.
std::vector<std::string> stat_fields(const Path& task) {
  std::string line;
  std::getline(std::ifstream(task / "stat"), line);
  std::istringstream fields(line.substr(line.rfind(')') + 1));
  return {std::istream_iterator<std::string>(fields), {}};
}

void add_usage(const Path& process, Child::Usage& usage) {
  // From proc(5): the state, then utime, stime, cutime and cstime in clock ticks.
  constexpr std::size_t first_time = 11;
  const std::vector<std::string> fields = stat_fields(process);
  if (fields.size() < first_time + 4) return;
  usage.resident_bytes += resident_bytes_of(process);
  for (const std::string& ticks : std::span(fields).subspan(first_time, 4)) {
    usage.processor_time += Seconds(std::stod(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)));
  }
  std::error_code ignored;
  for (std::filesystem::directory_iterator task(process / "task", ignored), end;
       task != end && !usage.is_awake; task.increment(ignored)) {
    const std::vector<std::string> thread = stat_fields(*task);
    usage.is_awake = !thread.empty() && (thread[0] == "R" || thread[0] == "D");
  }
}

/// The groups that are running, for the handler of Ctrl-Z. A free slot holds 0.
std::array<std::atomic<pid_t>, 256> groups;

void replace_group(pid_t old, pid_t with) {
  for (std::atomic<pid_t>& slot : groups) {
    if (pid_t expected = old; slot.compare_exchange_strong(expected, with)) return;
  }
}

/// Held from a fork until its group is listed, and through a pause, so that Ctrl-Z misses no
/// child. A signal handler may not take a mutex.
std::atomic_flag is_forking;

void wait_to_fork() {
  while (is_forking.test_and_set()) poll(nullptr, 0, 1);
}

/// The terminal stops only its own group, so the children are stopped and resumed with it.
void stop_with_children(int /*signal*/) {
  const int saved = errno;
  wait_to_fork();
  for (const int signal : {SIGSTOP, SIGCONT}) {
    for (const std::atomic<pid_t>& slot : groups) {
      if (const pid_t group = slot; group != 0) kill(-group, signal);
    }
    if (signal == SIGSTOP) raise(SIGSTOP);
  }
  is_forking.clear();
  errno = saved;
}

std::string signal_name(int signal) {
  constexpr std::array<std::pair<int, const char*>, 10> names{{{SIGSEGV, "SIGSEGV"},
                                                               {SIGABRT, "SIGABRT"},
                                                               {SIGFPE, "SIGFPE"},
                                                               {SIGILL, "SIGILL"},
                                                               {SIGBUS, "SIGBUS"},
                                                               {SIGTRAP, "SIGTRAP"},
                                                               {SIGKILL, "SIGKILL"},
                                                               {SIGTERM, "SIGTERM"},
                                                               {SIGPIPE, "SIGPIPE"},
                                                               {SIGXFSZ, "SIGXFSZ"}}};
  for (const auto& [number, name] : names) {
    if (number == signal) return name;
  }
  return "signal " + std::to_string(signal);
}

}  // namespace

struct Child::Handles {
  /// Also the group's id. 0 once it has been reaped, after which the id may be anyone's.
  pid_t leader = 0;
  /// It becomes readable when the leader ends. Without one, a wait takes its whole time.
  pollfd ending{-1, POLLIN, 0};
};

Child::Child(const Command& command, const StreamFiles& streams, const Limits& limits)
    : handles_(std::make_unique<Handles>()) {
  const CStrings words(command.shell_line.empty()
                           ? command.words
                           : std::vector<std::string>{"/bin/sh", "-c", command.shell_line});
  const CStrings environment(environment_for(command));
#ifdef __linux__
  // Orphans come here, so that `finish` can wait until they are really gone.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

  // The pipe closes at exec, or carries the reason why not. No other fork may inherit it.
  static std::mutex forking;
  std::unique_lock lock(forking);
  std::signal(SIGTSTP, stop_with_children);
  std::array<int, 2> report{};
  if (pipe(report.data()) != 0) fail_to_start(command, {errno, std::generic_category()});
  for (const int end : report) fcntl(end, F_SETFD, FD_CLOEXEC);
  mask_ctrl_z(SIG_BLOCK);
  wait_to_fork();
  const pid_t pid = spawn(words, environment, command, streams, limits, report[1]);
  int error = pid < 0 ? errno : 0;
  if (pid > 0) {
    setpgid(pid, pid);  // The child does the same, but may not have run yet.
    replace_group(0, pid);
  }
  is_forking.clear();
  mask_ctrl_z(SIG_UNBLOCK);
  close(report[1]);
  lock.unlock();
  while (read(report[0], &error, sizeof error) < 0 && errno == EINTR) {
  }
  close(report[0]);
  if (error != 0) {
    if (pid > 0) {
      replace_group(pid, 0);
      waitpid(pid, nullptr, 0);
    }
    fail_to_start(command, {error, std::generic_category()});
  }
  handles_->leader = pid;
#ifdef SYS_pidfd_open
  handles_->ending.fd = static_cast<int>(syscall(SYS_pidfd_open, pid, 0));
#endif
}

Child::~Child() {
  if (handles_->leader != 0) finish();
}

bool Child::wait_for(std::chrono::milliseconds patience) {
  poll(&handles_->ending, 1, static_cast<int>(patience.count()));
  // The leader is left unreaped, so that its id still names this group when the group is ended.
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(handles_->leader), &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

Child::Usage Child::usage() {
  Usage usage;
  std::error_code ignored;
  for (std::filesystem::directory_iterator entry("/proc", ignored), end; entry != end;
       entry.increment(ignored)) {
    const auto pid = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
    if (pid > 0 && getpgid(pid) == handles_->leader) add_usage(*entry, usage);
  }
  return usage;
}

Child::Exit Child::finish() {
  const pid_t leader = std::exchange(handles_->leader, 0);
  replace_group(leader, 0);
  if (handles_->ending.fd >= 0) close(handles_->ending.fd);
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);  // It may have moved to another group.
  int status = 0;
  rusage usage{};
  while (wait4(leader, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  while (waitpid(-leader, nullptr, 0) > 0 || errno == EINTR) {
  }

  Exit exit;
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
    exit.processor_time +=
        std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
  }
  if (WIFEXITED(status)) exit.status = WEXITSTATUS(status);
  if (WIFSIGNALED(status)) exit.crash = signal_name(WTERMSIG(status));
  // A child starts out with its parent's peak, so only a higher one is its own.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  const std::uint64_t peak = peak_bytes_of(usage);
  if (peak > peak_bytes_of(own) + 4 * mebibyte) exit.peak_bytes = peak;
  return exit;
}

bool is_executable(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

unsigned usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

std::optional<std::uint64_t> free_memory() {
  std::ifstream facts("/proc/meminfo");
  for (std::string word; facts >> word;) {
    std::uint64_t kibibytes = 0;
    if (word == "MemAvailable:" && facts >> kibibytes) return kibibytes * 1024;
  }
  return std::nullopt;
}

std::optional<std::uint64_t> address_space_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_cur;
}

}  // namespace dicegrid
