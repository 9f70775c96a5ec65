#include <windows.h>
// These two need windows.h first.
#include <aclapi.h>
#include <sddl.h>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "system/confinement.hpp"

namespace dicegrid {
namespace {

[[noreturn]] void fail_to_confine(DWORD error) {
  throw Failure(say({"cannot confine the program: {0}", "프로그램을 격리할 수 없습니다: {0}"},
                    words_for({static_cast<int>(error), std::system_category()})));
}

/// `part` is DACL_SECURITY_INFORMATION or LABEL_SECURITY_INFORMATION. Returns the error.
DWORD set_security(const Path& folder, SECURITY_INFORMATION part, const wchar_t* sddl) {
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(sddl, SDDL_REVISION_1, &descriptor,
                                                           nullptr) == 0) {
    return GetLastError();
  }
  PACL rights = nullptr;
  PACL label = nullptr;
  BOOL unused = FALSE;
  GetSecurityDescriptorDacl(descriptor, &unused, &rights, &unused);
  GetSecurityDescriptorSacl(descriptor, &unused, &label, &unused);
  std::wstring name = folder.wstring();
  const DWORD error =
      SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, part, nullptr, nullptr, rights, label);
  LocalFree(descriptor);
  return error;
}

/// A process of low integrity may write only to what has this label. A disk that keeps no labels,
/// as FAT does, refuses it with another error, and refuses no writes either.
void label_as_low(const Path& folder) {
  const auto is_denied = [&] {
    return set_security(folder, LABEL_SECURITY_INFORMATION, L"S:(ML;OICI;NW;;;LW)") ==
           ERROR_ACCESS_DENIED;
  };
  if (!is_denied()) return;
  // A label needs WRITE_OWNER, which C:\temp does not hand down. An owner may give that to itself.
  set_security(folder, DACL_SECURITY_INFORMATION, L"D:(A;OICI;FA;;;OW)");
  if (is_denied()) fail_to_confine(ERROR_ACCESS_DENIED);
}

}  // namespace

Confinement::Confinement(const Path& folder, const Path& /*stream_folder*/) {
  label_as_low(folder);
  HANDLE own = nullptr;
  TOKEN_MANDATORY_LABEL low{{nullptr, SE_GROUP_INTEGRITY}};
  const bool is_made =
      OpenProcessToken(GetCurrentProcess(),
                       TOKEN_DUPLICATE | TOKEN_ADJUST_DEFAULT | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY,
                       &own) != 0 &&
      DuplicateTokenEx(own, 0, nullptr, SecurityImpersonation, TokenPrimary, &token_) != 0 &&
      ConvertStringSidToSidW(L"S-1-16-4096", &low.Label.Sid) != 0 &&
      SetTokenInformation(token_, TokenIntegrityLevel, &low,
                          sizeof low + GetLengthSid(low.Label.Sid)) != 0;
  const DWORD error = GetLastError();
  LocalFree(low.Label.Sid);
  CloseHandle(own);
  if (!is_made) fail_to_confine(error);
}

Confinement::~Confinement() { CloseHandle(token_); }

}  // namespace dicegrid
