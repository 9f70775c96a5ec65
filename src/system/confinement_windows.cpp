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

/// `part` is DACL_SECURITY_INFORMATION or LABEL_SECURITY_INFORMATION.
void set_security(const Path& folder, SECURITY_INFORMATION part, const wchar_t* sddl) {
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(sddl, SDDL_REVISION_1, &descriptor,
                                                           nullptr) == 0) {
    return;
  }
  PACL rights = nullptr;
  PACL label = nullptr;
  BOOL unused = FALSE;
  GetSecurityDescriptorDacl(descriptor, &unused, &rights, &unused);
  GetSecurityDescriptorSacl(descriptor, &unused, &label, &unused);
  std::wstring name = folder.wstring();
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, part, nullptr, nullptr, rights, label);
  LocalFree(descriptor);
}

/// A label needs the right WRITE_OWNER, which C:\temp does not hand down.
bool refuses_a_label(const Path& folder) {
  HANDLE handle = CreateFileW(folder.c_str(), WRITE_OWNER,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_ACCESS_DENIED;
  CloseHandle(handle);
  return false;
}

/// A process of low integrity may write only to what has this label. A disk that keeps no labels,
/// as FAT does, refuses it and no writes either.
void label_as_low(const Path& folder) {
  // An owner may give itself any right.
  if (refuses_a_label(folder)) {
    set_security(folder, DACL_SECURITY_INFORMATION, L"D:(A;OICI;FA;;;OW)");
  }
  if (refuses_a_label(folder)) fail_to_confine(ERROR_ACCESS_DENIED);
  set_security(folder, LABEL_SECURITY_INFORMATION, L"S:(ML;OICI;NW;;;LW)");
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
