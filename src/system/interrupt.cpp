#include "system/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

#ifdef _WIN32
#include <windows.h>
#endif

namespace dicegrid {
namespace {

std::atomic<int> recorded{0};

}  // namespace

void throw_if_interrupted() {
  if (recorded != 0) throw Interrupted();
}

#ifdef _WIN32

void defer_interrupts() {
  SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL {
        recorded = SIGINT;
        // When the window is closed, the process ends as soon as this returns.
        if (event == CTRL_CLOSE_EVENT) Sleep(4000);
        return TRUE;
      },
      TRUE);
}

void obey_interrupt() {
  if (recorded != 0) ExitProcess(STATUS_CONTROL_C_EXIT);
}

#else

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    const auto before = std::signal(signal, [](int number) { recorded = number; });
    if (signal == SIGHUP && before == SIG_IGN) std::signal(signal, SIG_IGN);  // under nohup
  }
}

void obey_interrupt() {
  if (recorded == 0) return;
  std::signal(recorded, SIG_DFL);
  std::raise(recorded);
}

#endif

}  // namespace dicegrid
