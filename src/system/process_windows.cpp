#include "system/windows_text.hpp"
// psapi.h needs windows.h first.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <thread>
#include <utility>

#include "system/child.hpp"
#include "system/terminal.hpp"
#include "system/windows_quoting.hpp"

namespace dicegrid {
namespace {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

std::error_code last_windows_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

Handle inheritable_file(const Path& path, DWORD access, DWORD creation) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  HANDLE file =
      CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  &inherited, creation, FILE_ATTRIBUTE_TEMPORARY, nullptr);
  return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

/// Gives a child its three streams and no other handle. If it inherited a file that another thread
/// is writing, that file could be neither renamed nor removed.
class StartupInfo {
 public:
  explicit StartupInfo(std::array<HANDLE, 3> streams) : streams_(streams) {
    info_.StartupInfo.cb = sizeof info_;
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.StartupInfo.hStdInput = streams[0];
    info_.StartupInfo.hStdOutput = streams[1];
    info_.StartupInfo.hStdError = streams[2];
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    storage_.resize(size);
    auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
    if (InitializeProcThreadAttributeList(list, 1, 0, &size) == 0) return;
    info_.lpAttributeList = list;
    ready_ = UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams_.data(),
                                       sizeof streams_, nullptr, nullptr) != 0;
  }
  StartupInfo(const StartupInfo&) = delete;
  StartupInfo& operator=(const StartupInfo&) = delete;
  ~StartupInfo() {
    if (info_.lpAttributeList != nullptr) DeleteProcThreadAttributeList(info_.lpAttributeList);
  }

  /// Null if Windows refused the list.
  STARTUPINFOW* get() { return ready_ ? &info_.StartupInfo : nullptr; }

 private:
  std::array<HANDLE, 3> streams_;
  std::vector<std::byte> storage_;
  STARTUPINFOEXW info_{};
  bool ready_ = false;
};

std::wstring environment_block(const Command& command) {
  std::vector<std::wstring> entries;
  for (const auto& [name, value] : command.environment) {
    entries.emplace_back(widened(name)).append(L"=").append(widened(value));
  }
  const std::size_t added = entries.size();
  wchar_t* const own = GetEnvironmentStringsW();
  for (const wchar_t* entry = own; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    const bool replaced = std::ranges::any_of(std::span(entries).first(added), [&](auto& ours) {
      return _wcsnicmp(entry, ours.c_str(), ours.find(L'=') + 1) == 0;
    });
    if (!replaced && command.confinement == nullptr) entries.emplace_back(entry);
  }
  FreeEnvironmentStringsW(own);
  std::erase_if(entries,
                [](const std::wstring& entry) { return entry.find(L'=') == entry.size() - 1; });
  std::ranges::sort(entries, [](auto& a, auto& b) { return _wcsicmp(a.c_str(), b.c_str()) < 0; });
  std::wstring block;
  for (const std::wstring& entry : entries) block.append(entry).push_back(L'\0');
  return block + L'\0';
}

std::wstring command_line(const Command& command) {
  if (command.shell_line.empty()) return widened(windows_command_line(command.words));
  const std::string shell = environment_variable("ComSpec").value_or("cmd.exe");
  return widened(windows_command_line({shell}) + " /d /s /c \"" + command.shell_line + '"');
}

Handle make_job(const Limits& limits) {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION settings{};
  settings.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_JOB_MEMORY;
  // Only a backstop. A job counts memory that is promised and never touched, as a JVM's is, so
  // the limit itself is held against what is resident.
  settings.JobMemoryLimit = 2 * limits.memory_bytes + 1024 * mebibyte;
  if (job && SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &settings,
                                     sizeof settings) == 0) {
    job.reset();
  }
  return job;
}

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(process, &counters, sizeof counters);
  return counters;
}

std::vector<Handle> processes_in(HANDLE job) {
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } list{};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  std::vector<Handle> processes;
  for (const ULONG_PTR id : std::span(list.ids).first(std::min<DWORD>(list.listed, 256))) {
    Handle process(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE,
                               static_cast<DWORD>(id)));
    if (process) processes.push_back(std::move(process));
  }
  return processes;
}

/// Windows counts time in tenths of a microsecond.
Seconds from_ticks(LONGLONG ticks) { return Seconds(static_cast<double>(ticks) / 1e7); }

Seconds from_file_time(const FILETIME& time) {
  return from_ticks(LONGLONG{time.dwHighDateTime} << 32U | time.dwLowDateTime);
}

/// Also counts processes that have ended. Under Wine it is always 0, so only the wall limit holds
/// there. GetProcessTimes is no way round that: Wine answers it with the caller's own time.
Seconds processor_time_in(HANDLE job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account,
                            nullptr);
  return from_ticks(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart);
}

Seconds idle_time_of_machine() {
  FILETIME idle{};
  GetSystemTimes(&idle, nullptr, nullptr);
  return from_file_time(idle);
}

std::string exception_name(DWORD status) {
  if (status == EXCEPTION_ACCESS_VIOLATION) return "ACCESS_VIOLATION";
  if (status == EXCEPTION_STACK_OVERFLOW) return "STACK_OVERFLOW";
  if (status == EXCEPTION_INT_DIVIDE_BY_ZERO) return "INT_DIVIDE_BY_ZERO";
  if (status == EXCEPTION_ILLEGAL_INSTRUCTION) return "ILLEGAL_INSTRUCTION";
  if (status == STATUS_DLL_NOT_FOUND) return "DLL_NOT_FOUND";
  std::array<char, 16> hex{};
  std::snprintf(hex.data(), hex.size(), "0x%08lX", status);
  return hex.data();
}

}  // namespace

struct Child::Handles {
  Handle job;
  Handle process;
  Seconds used{};
  Seconds idle = idle_time_of_machine();
  int busy_looks = 0;
};

Child::Child(const Command& command, const StreamFiles& streams, const Limits& limits)
    : handles_(std::make_unique<Handles>()) {
  handles_->job = make_job(limits);
  if (!handles_->job) fail_to_start(command, last_windows_error());
  std::wstring line = command_line(command);
  std::wstring environment = environment_block(command);

  const Handle input = inheritable_file(streams.input, GENERIC_READ, OPEN_EXISTING);
  const Handle output = inheritable_file(streams.output, GENERIC_WRITE, CREATE_ALWAYS);
  const Handle errors = inheritable_file(streams.errors, GENERIC_WRITE, CREATE_ALWAYS);
  if (!input || !output || !errors) fail_to_start(command, last_windows_error());
  StartupInfo startup({input.get(), output.get(), errors.get()});
  if (startup.get() == nullptr) fail_to_start(command, last_windows_error());

  // It starts suspended, so that it can start nothing before it is in the job.
  PROCESS_INFORMATION started{};
  HANDLE token = command.confinement != nullptr ? command.confinement->token() : nullptr;
  if (CreateProcessAsUserW(token, nullptr, line.data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT |
                               CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT,
                           environment.data(),
                           command.folder.empty() ? nullptr : command.folder.c_str(), startup.get(),
                           &started) == 0) {
    fail_to_start(command, last_windows_error());
  }
  handles_->process.reset(started.hProcess);
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(handles_->job.get(), started.hProcess) == 0) {
    const std::error_code error = last_windows_error();
    TerminateProcess(started.hProcess, 1);
    fail_to_start(command, error);
  }
  ResumeThread(thread.get());
}

Child::~Child() {
  if (handles_->job) finish();
}

bool Child::wait_for(std::chrono::milliseconds patience) {
  return WaitForSingleObject(handles_->process.get(), static_cast<DWORD>(patience.count())) ==
         WAIT_OBJECT_0;
}

Child::Usage Child::usage() {
  Usage usage;
  for (const Handle& process : processes_in(handles_->job.get())) {
    usage.resident_bytes += memory_of(process.get()).WorkingSetSize;
  }
  usage.processor_time = processor_time_in(handles_->job.get());
  const bool has_run = std::exchange(handles_->used, usage.processor_time) < usage.processor_time;
  const Seconds idle = idle_time_of_machine();
  const bool is_busy = std::exchange(handles_->idle, idle) == idle;
  // Windows does not tell whether a thread is waiting for a processor. But it gives a starved one
  // a turn every 4 s or so, so one that gets none in about 6 s is asleep.
  constexpr int looks_to_starve = 200;
  handles_->busy_looks = has_run ? 0 : handles_->busy_looks + 1;
  usage.is_awake = has_run || (is_busy && handles_->busy_looks < looks_to_starve);
  return usage;
}

Child::Exit Child::finish() {
  const Handle job = std::move(handles_->job);
  const std::vector<Handle> survivors = processes_in(job.get());
  TerminateJobObject(job.get(), 1);
  WaitForSingleObject(handles_->process.get(), 5000);
  for (const Handle& process : survivors) WaitForSingleObject(process.get(), 5000);

  DWORD status = 0;
  GetExitCodeProcess(handles_->process.get(), &status);
  Exit exit;
  exit.status = static_cast<int>(status);
  if (status >> 28U == 0xC) exit.crash = exception_name(status);
  exit.processor_time = processor_time_in(job.get());
  exit.peak_bytes = memory_of(handles_->process.get()).PeakWorkingSetSize;
  return exit;
}

bool is_executable(const Path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 &&
         _wcsicmp(path.extension().c_str(), L".exe") == 0;
}

unsigned usable_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

std::optional<std::uint64_t> free_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  if (GlobalMemoryStatusEx(&status) == 0) return std::nullopt;
  return status.ullAvailPhys;
}

std::optional<std::uint64_t> address_space_limit() { return std::nullopt; }

}  // namespace dicegrid
