#include <fcntl.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <cerrno>
#include <cstdint>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "system/confinement.hpp"

namespace dicegrid {

#ifdef __linux__
namespace {

// These are those of Linux's own headers, whose older copies lack some of them.
constexpr long create_ruleset = 444;
constexpr long add_rule = 445;
constexpr long restrict_self = 446;
constexpr long close_a_range = 436;
constexpr unsigned only_on_exec = 1U << 2U;
constexpr std::uint64_t write_a_file = 1U << 1U;
constexpr std::uint64_t remove_or_make = 0x1FF0;
constexpr std::uint64_t move_between_folders = 1U << 13U;
constexpr std::uint64_t truncate_a_file = 1U << 14U;
constexpr std::uint64_t bind_or_connect_tcp = 3;
constexpr std::uint64_t signals_and_abstract_sockets = 3;

struct Ruleset {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scoped;
};

struct __attribute__((packed)) PathBeneath {
  std::uint64_t allowed;
  std::int32_t descriptor;
};

bool allow(int ruleset, const Path& path, std::uint64_t rights) {
  const PathBeneath rule{rights, open(path.c_str(), O_PATH | O_CLOEXEC)};
  const bool is_added = syscall(add_rule, ruleset, 1, &rule, 0) == 0;
  close(rule.descriptor);
  return is_added;
}

}  // namespace

Confinement::Confinement(const Path& folder, const Path& stream_folder) {
  const long version = syscall(create_ruleset, nullptr, 0, 1);
  if (version < 1) return;
  const std::uint64_t on_a_file = write_a_file | (version >= 3 ? truncate_a_file : 0);
  const Ruleset handled{on_a_file | remove_or_make | (version >= 2 ? move_between_folders : 0),
                        version >= 4 ? bind_or_connect_tcp : 0,
                        version >= 6 ? signals_and_abstract_sockets : 0};
  ruleset_ = static_cast<int>(syscall(create_ruleset, &handled, sizeof handled, 0));
  if (ruleset_ < 0 || !allow(ruleset_, folder, handled.files) ||
      !allow(ruleset_, stream_folder, on_a_file) || !allow(ruleset_, "/dev/null", on_a_file)) {
    throw Failure(say({"cannot confine the program: {0}", "프로그램을 격리할 수 없습니다: {0}"},
                      words_for({errno, std::generic_category()})));
  }
}

bool Confinement::enter() const {
  // A file that is open already would stay writable, whoever opened it.
  syscall(close_a_range, 3, ~0U, only_on_exec);
  return ruleset_ < 0 ||
         (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(restrict_self, ruleset_, 0) == 0);
}
#else
Confinement::Confinement(const Path& /*folder*/, const Path& /*stream_folder*/) {}
bool Confinement::enter() const { return true; }
#endif

Confinement::~Confinement() {
  if (ruleset_ >= 0) close(ruleset_);
}

}  // namespace dicegrid
